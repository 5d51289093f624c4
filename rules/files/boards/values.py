"""The single values of a board.yaml."""

import re

from maps.shapes import SIDES
from rules.files.document import Mistake, Node
from rules.files.names import shown
from rules.files.reading import items, number, text


def read_name(node: Node) -> str:
    if not (name := text(node, "A name")):
        raise Mistake(node, "A name can't be empty.")
    return name


def read_colour(node: Node) -> str:
    written = node.value.strip() if isinstance(node.value, str) else ""
    if not (found := re.fullmatch(r"#?([0-9A-F]{6})", written.upper())):
        raise Mistake(node, f'A colour is written in quotes, as "#3A7BD5", not {shown(node)}.')
    return f"#{found[1]}"


def read_size(node: Node) -> tuple[int, int]:
    if len(sides := items(node)) == 1 and isinstance(node.value, str):
        sides = [node._replace(value=side) for side in re.split("[xX×,]", node.value)]
    if len(sides) != 2:
        raise Mistake(node, "The size is a width and a height, such as [1200, 800].")
    width, height = (number(side, "A side of the board", SIDES[0], SIDES[-1]) for side in sides)
    return width, height
