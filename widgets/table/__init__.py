"""The card table: a session, a controller for each screen, and the controller's features."""
