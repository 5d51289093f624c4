"""Draws a board from Natural Earth coastlines, and lays it out. See docs/boards.md."""
