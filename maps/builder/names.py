"""The ways in which a space's name can be written, and the room that each needs."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import Literal, NamedTuple

from maps.features import badges
from maps.layout import DISC, DISC_GAP, LINE_HEIGHT, PIN, Band, Label
from maps.topology import Board

LONGEST = 40  # letters of a name on the board
LONGEST_WORD = 18
_INITIALS = re.compile(r"\b(North|South|East|West|Central)(ern)?(?= )")
FAR = 0.35  # below this scale, room counts for more than full names


class Wording(NamedTuple):
    label: Label | None
    cost: float  # how much worse it reads than the full name on one line


@lru_cache(maxsize=4096)
def _width(line: str) -> float:
    """In type sizes, near enough: the painter squeezes a line that runs over."""
    widths = {**dict.fromkeys(" .Iijl", 0.25), **dict.fromkeys("-frt", 0.36)}
    widths |= dict.fromkeys("MWmw", 0.74)
    return sum(widths.get(letter, 0.56 if letter.isupper() else 0.48) for letter in line)


def _plain(name: str) -> str:
    return name.removesuffix(" Sea Zone").replace("Sea Zone ", "Zone ")


@lru_cache(maxsize=4096)
def shortenings(name: str) -> tuple[str, ...]:
    """For a board that gives no short names of its own."""
    name = _plain(name)
    initialled = _INITIALS.sub(lambda word: f"{word[0][0]}.", name)
    clipped = re.sub(r"([^\W\d]{3,5}[^\W\daeiouy])[^\W\d]{3,}", r"\1.", initialled)
    return tuple(dict.fromkeys((name, initialled, clipped)))[1:]


def _cut(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1].rstrip()}…"


@lru_cache(maxsize=4096)
def _breaks(name: str) -> list[tuple[str, ...]]:
    """The narrowest way to set a name on one, two and three lines."""
    words = re.findall(r"[^ -]+[ -]?", _cut(name, LONGEST)) or ["-"]
    words, found = [_cut(word, LONGEST_WORD) for word in words], []
    for count in range(min(len(words), 3)):
        ways = [
            tuple(
                "".join(words[a:b]).strip() for a, b in zip((0, *cuts), (*cuts, None), strict=True)
            )
            for cuts in combinations(range(1, len(words)), count)
        ]
        best = min(ways, key=lambda lines: max(map(_width, lines)))
        if not count or min(map(len, best)) > 2:
            found.append(best)
    return found


def wordings(
    board: Board,
    band: Band,
    space_id: str,
    full: str | None = None,
    short: tuple[str, ...] = (),
    curt: float = 0,
) -> Iterator[Wording]:
    """`full` stands for the space's name. `curt` is a further cost of each step down `short`."""
    space = board.spaces[space_id]
    capital = any(power.capital == space_id for power in board.powers.values())
    full = full or _plain(space.name)
    far, extras = band.scale < FAR, len(badges(board, space_id))
    if space.sea and not extras:
        numbered = full[-1].isdigit()  # players call it by nothing else
        yield Wording(None, 3 * numbered + (0.7 if far else 1.8 * band.scale + 0.3))
        islands = (board.spaces[other].name for other in space.borders if board.is_island(other))
        if band.scale < 0.6 and any(full in island for island in islands):
            return  # the island's own name says it

    styles: list[tuple[Literal["above", "left", "none"], bool, float]] = [("none", False, 0)]
    if space.value or extras:
        roomy = capital if far else bool(space.owner)  # from afar an emblem is squeezed in
        styles = [("above", roomy, 0), ("left", roomy, 0.2 if far else 0.45)]
        if far:
            styles += [("left", False, 0.45)]
        if far and not extras:
            styles += [("none", False, 3)]
    for rank, name in enumerate((full, *short)):
        shortened = rank**2.5 * (0.03 if far else 1.6 * band.scale - 0.42)
        shortened *= 0.2 if board.is_island(space_id) and not capital else 1  # little room
        for lines in _breaks(name.upper() if space.owner and not space.sea else name):
            bare = max(map(_width, lines)) + 0.2, len(lines) * LINE_HEIGHT
            for discs, emblem, cost in styles:
                width, height = bare
                row = (bool(space.value) + emblem + extras) * (DISC + DISC_GAP)
                if discs == "above":
                    row += (DISC + DISC_GAP) * (bool(extras) and not emblem)  # the owner's emblem
                    width, height = max(width, row), height + DISC + DISC_GAP / 2
                elif discs == "left":
                    width, height = width + row, max(height, DISC)
                elif space.owner and not space.value and not far:  # from afar it is squeezed in
                    width += PIN + DISC_GAP / 2
                size = round(width * band.type_size, 1), round(height * band.type_size, 1)
                yield Wording(
                    Label((0, 0), size, lines, discs, emblem, space.sea),
                    cost + shortened + curt * rank + 0.08 * (len(lines) - 1) ** 2,
                )
