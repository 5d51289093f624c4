"""Writing a player's own board as a folder that reads back the same."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec
import yaml

from maps.own.borders import borders_of, flaws, touching, with_borders
from maps.shapes import Shapes, shapes_of, with_shapes
from maps.store import keep
from maps.topology import Board
from rules.files.boards.facts import read_facts
from rules.files.boards.folder import FACTS, SETUPS, SHAPES, Opened, board_id, content
from rules.files.document import parse
from rules.files.writing import make_folder, write_atomically


def write_board(board: Board, folder: Path, setups: Mapping[str, str] = {}) -> None:
    """`setups` are texts by file name, with no suffix. Raises FileProblem."""
    shapes = shapes_of(board)
    facts, outlines = _yaml(board, shapes).encode(), _geojson(shapes)
    # It is checked before anything is replaced, and opening it will need no geometry.
    written = read_facts(parse(facts, str(folder / FACTS)), board_id(folder))
    if written.board.spaces.keys() == board.spaces.keys() == _drawn(shapes):
        pairs = (borders_of(board) | written.added) - written.removed
        read = with_shapes(with_borders(written.board, pairs), shapes, board.edition)
        remarks = tuple(flaw.text for flaw in flaws(read, shapes))
        keep(Opened(read, remarks), content(folder, facts, outlines))
    make_folder(folder / SETUPS)
    write_atomically(folder / SHAPES, outlines)
    write_atomically(folder / FACTS, facts)
    for name, text in setups.items():
        write_atomically(folder / SETUPS / f"{name}.yaml", text.encode())


def _drawn(shapes: Shapes) -> set[str]:
    return {area.id for area in shapes.features if area.properties.kind != "scenery"}


def _geojson(shapes: Shapes) -> bytes:
    """A line for each space."""
    features = b",\n".join(map(msgspec.json.encode, shapes.features))
    return b'{"type":"FeatureCollection","features":[\n%b\n]}\n' % features


def _line(value: object) -> str:
    options: dict[str, Any] = {"default_flow_style": True, "sort_keys": False, "width": 10**6}
    plain = [msgspec.to_builtins(value)]
    return str(yaml.dump(plain, Dumper=yaml.CSafeDumper, allow_unicode=True, **options))[1:-2]


def _yaml(board: Board, shapes: Shapes) -> str:
    def spaces(sea: bool) -> dict[str, Any]:
        both = ((id, msgspec.to_builtins(s)) for id, s in board.spaces.items() if s.sea == sea)
        return {id: {k: v for k, v in s.items() if k not in ("borders", "sea")} for id, s in both}

    top = {"name": board.name, "edition": board.edition, "size": shapes.size, "wrap": shapes.wrap}
    lines = [f"{key}: {_line(value)}" for key, value in top.items()]
    lines.append("tolerance: 0  # the outlines meet exactly")
    sections: dict[str, Mapping[str, Any]] = {"powers": board.powers, "land": spaces(False)}
    sections |= {"sea": spaces(True), "canals": board.canals, "groups": board.groups}
    for key, entries in sections.items():
        if entries:
            lines += ["", f"{key}:", *(f"  {_line(i)}: {_line(e)}" for i, e in entries.items())]
    if board.links:
        lines += ["", "links:", *(f"  - {_line(link)}" for link in board.links)]
    drawn, wanted = touching(shapes), borders_of(board)
    if drawn != wanted:
        lines += ["", "borders:  # where they differ from the outlines"]
    for key, pairs in (("add", wanted - drawn), ("remove", drawn - wanted)):
        if pairs:
            lines += [f"  {key}:", *(f"    - {_line(pair)}" for pair in sorted(pairs))]
    return "\n".join(lines) + "\n"
