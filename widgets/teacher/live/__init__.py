"""The teacher's live page, and its view for the projector."""
