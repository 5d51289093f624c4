"""The game itself. No Qt and no geometry."""
