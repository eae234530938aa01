"""The journals of everybody who learns in one browser: where they are kept, and their files."""
