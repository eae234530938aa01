"""The launcher's one kind of refusal."""


class LaunchError(Exception):
    """A server cannot start. The message tells the user why, and what to do."""
