"""A player's own board as a folder. docs/boards.md describes the format."""
