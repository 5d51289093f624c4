"""Telling a saved game from a set-up, before either is read."""

import re
from codecs import BOM_UTF8
from pathlib import Path

SUFFIX = ".bridgehead"
FORMAT = "bridgehead-save"

_OUR_FORMAT = re.compile(rb'"format"\s*:\s*"%b"' % FORMAT.encode())
_SETUP_KEY = re.compile(rb"""\b(base|board)["']?\s*:(?!\s*\{)""")  # a save's board is a mapping


def looks_like_save(path: Path | str, data: bytes) -> bool:
    """Whether to read a file as a save. JSON that names a base or a board is a set-up."""
    if Path(path).name.lower().removesuffix(".bak").endswith(SUFFIX):
        return True
    data = data.removeprefix(BOM_UTF8).lstrip()
    if _OUR_FORMAT.search(data):
        return True
    is_json = Path(path).suffix.lower() == ".json" or re.match(rb'\{\s*"', data)
    return bool(is_json) and not _SETUP_KEY.search(data)
