"""The `picklepond` command and the servers that it starts."""
