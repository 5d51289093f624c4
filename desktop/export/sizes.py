"""Widths of exported pictures, in pixels. Kept apart so that the command line needs no Qt."""

MIN_WIDTH = 400
MAX_WIDTH = 10000
DEFAULT_WIDTH = 3700
