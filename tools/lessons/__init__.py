"""Makes the translated notebooks from the English ones and a catalogue for each."""
