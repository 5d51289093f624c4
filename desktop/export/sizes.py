"""Formats and sizes of exported pictures. Kept apart so that the command line needs no Qt."""

MIN_WIDTH = 400
MAX_WIDTH = 10000
MAX_HEIGHT = 10000
DEFAULT_WIDTH = 3700
MIN_REGION = 100  # board pixels, each way

SUFFIXES = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG", ".svg": "SVG", ".pdf": "PDF"}
PAPERS = ("A4", "A3", "A2", "Letter", "Tabloid")
