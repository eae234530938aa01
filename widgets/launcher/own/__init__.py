"""A teacher's own lessons: `picklepond new`, `picklepond check` and `--lessons`."""
