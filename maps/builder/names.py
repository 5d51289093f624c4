"""The ways in which a space's name can be written, and the room that each needs."""

import re
from collections.abc import Iterator
from itertools import combinations
from typing import Literal, NamedTuple

from maps.builder.drawing import Drawing
from maps.features import badges
from maps.layout import DISC, DISC_GAP, LINE_HEIGHT, PIN, Band, Label
from maps.topology import Board

FAR = 0.35  # below this scale, room counts for more than full names


class Wording(NamedTuple):
    label: Label | None
    cost: float  # how much worse it reads than the full name on one line


def _width(line: str) -> float:
    """In type sizes, near enough: the painter squeezes a line that runs over."""
    widths = {**dict.fromkeys(" .Iijl", 0.25), **dict.fromkeys("-frt", 0.36)}
    widths |= dict.fromkeys("MWmw", 0.74)
    return sum(widths.get(letter, 0.56 if letter.isupper() else 0.48) for letter in line)


def _breaks(name: str) -> Iterator[tuple[str, ...]]:
    """The narrowest way to set a name on one, two and three lines."""
    words = re.findall(r"[^ -]+[ -]?", name)
    for count in range(min(len(words), 3)):
        ways = [
            tuple(
                "".join(words[a:b]).strip() for a, b in zip((0, *cuts), (*cuts, None), strict=True)
            )
            for cuts in combinations(range(1, len(words)), count)
        ]
        best = min(ways, key=lambda lines: max(map(_width, lines)))
        if not count or min(map(len, best)) > 2:
            yield best


def wordings(board: Board, drawing: Drawing, band: Band, space_id: str) -> Iterator[Wording]:
    space = board.spaces[space_id]
    capital = any(power.capital == space_id for power in board.powers.values())
    plain = space.name.removesuffix(" Sea Zone").replace("Sea Zone ", "Zone ")
    full = drawing.sea_names.get(space_id, plain)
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
    for rank, name in enumerate((full, *drawing.short_names.get(space_id, ()))):
        for lines in _breaks(name.upper() if space.owner and not space.sea else name):
            for discs, emblem, cost in styles:
                width, height = max(map(_width, lines)) + 0.2, len(lines) * LINE_HEIGHT
                row = (bool(space.value) + emblem + extras) * (DISC + DISC_GAP)
                if discs == "above":
                    row += (DISC + DISC_GAP) * (bool(extras) and not emblem)  # the owner's emblem
                    width, height = max(width, row), height + DISC + DISC_GAP / 2
                elif discs == "left":
                    width, height = width + row, max(height, DISC)
                elif space.owner and not space.value and not far:  # from afar it is squeezed in
                    width += PIN + DISC_GAP / 2
                size = round(width * band.type_size, 1), round(height * band.type_size, 1)
                shortened = rank**2.5 * (0.03 if far else 1.6 * band.scale - 0.42)
                shortened *= 0.2 if board.is_island(space_id) and not capital else 1  # little room
                yield Wording(
                    Label((0, 0), size, lines, discs, emblem, space.sea),
                    cost + shortened + 0.08 * (len(lines) - 1) ** 2,
                )
