"""Spaces as forum posts shorten them: `W. Europe`, `Palau Is.`, `Baltic`, `Moscow`."""

import re

from maps.topology import Board

_IDLE = {"of", "the"}
_NICKNAMES = {  # a board's own name, such as Europe's Moscow, is tried before these
    "moscow": "russia",
    "berlin": "germany",
    "london": "united kingdom",
    "tokyo": "japan",
    "washington": "eastern usa",
    "uk": "united kingdom",
    "eus": "eastern usa",
    "wus": "western usa",
    "fic": "french indo china",
    "sfe": "soviet far east",
}


def _words(text: str) -> list[str]:
    text = re.sub(r"\bu\.(\w)\.?(?:(a)\b)?", r"u\1\2", text.casefold())  # U.S.A., U.K.
    return [word for word in re.findall(r"[^\W\d]+|\d+", text) if word not in _IDLE]


def _stands_for(short: str, word: str) -> bool:
    return short == word if short.isdigit() else word.startswith(short) or short == f"{word}s"


def _fits(typed: list[str], name: list[str]) -> bool:
    """Each typed word begins another word of the name, in any order."""
    left = list(name)
    for short in sorted(typed, key=len, reverse=True):
        if not (word := next((word for word in left if _stands_for(short, word)), None)):
            return False
        left.remove(word)
    return True


def spaces_like(board: Board, text: str, ships: bool) -> list[str]:
    """Those that `text` may be short for. Sea zones are preferred for `ships`, or else land."""
    typed = [word for each in _words(text) for word in _NICKNAMES.get(each, each).split()]
    if not any(word[2:] for word in typed):  # too little to go by
        return []
    found = [
        id
        for id, space in board.spaces.items()
        if any(_fits(typed, _words(name) + ["sea"] * space.sea) for name in (space.name, id))
    ]
    return [id for id in found if board.spaces[id].sea == ships] or ([] if ships else found)
