"""A live class, as it is stored. The server and its kernels meet here; see docs/internals.md."""
