"""The import itself, step by step: from a map's files to a board folder that is known to open."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from shapely.geometry.base import BaseGeometry

from maps.drawn import prepare
from maps.shapes import with_shapes
from maps.topology import Board
from maps.triplea.drawing import Drawing, read_drawing
from maps.triplea.outlines import as_shapes, outlines
from maps.triplea.source import BadMap, read_map
from rules.files.boards.facts import id_from
from rules.files.boards.folder import SETUPS, open_board
from rules.files.boards.writing import write_board
from rules.files.errors import FileProblem
from rules.files.sources import open_source
from rules.files.triplea.conversion import EDITION, Converted, convert
from rules.files.triplea.game_file import GameFile
from rules.files.triplea.land import waters
from rules.files.triplea.naming import Namer
from rules.files.triplea.report import REPORT, Findings, GameReport, Progress, Report
from rules.files.triplea.setup_text import fixed_facts, setup_text
from rules.files.writing import write_atomically

OTHER_BOARDS = "boards"

Drawn = dict[str, BaseGeometry]


class _Game(NamedTuple):
    stem: str  # of its set-up's file
    made: Converted
    drawn: Drawn


def import_map(path: Path, folder: Path) -> Iterator[Progress | Report]:
    """The report comes last. Raises FileProblem, and may then have left files in `folder`."""
    try:
        yield from _steps(path, folder)
    except BadMap as problem:
        raise FileProblem(f"{path} can't be imported. {problem}") from None


def _steps(path: Path, folder: Path) -> Iterator[Progress | Report]:
    yield Progress("Reading the shapes", 0, 1)
    files = read_map(path)
    drawing, steps = read_drawing(files), 2 * len(files.games) + 2
    games: list[_Game] = []
    failures: list[str] = []
    outlined: dict[frozenset[tuple[str, bool]], Drawn] = {}
    stems = Namer(Findings())
    for done, (name, data) in enumerate(files.games.items(), 1):
        yield Progress(f"Reading {name}", done, steps)
        try:
            game = GameFile(data)
            if (key := frozenset(waters(game).items())) not in outlined:
                land, sea = ({name for name, wet in key if wet == side} for side in (False, True))
                outlined[key] = outlines(drawing, land, sea)
            stem = stems.name(name[: -len(".xml")])
            made = convert(game, game.title or stem, outlined[key], drawing.colours)
        except BadMap as problem:
            failures.append(f"{name}: {problem}")
        else:
            _note_drawing(drawing, outlined[key], made.found)
            games.append(_Game(id_from(stem), made, outlined[key]))
    if not games:
        raise BadMap("\n".join(failures))
    # The plainest name on the largest board stands for the map.
    games.sort(key=lambda game: (-len(game.made.board.spaces), len(game.made.board.name)))
    boards: list[tuple[object, Board, Path]] = []
    reports = []
    for done, each in enumerate(games, len(files.games) + 1):
        yield Progress(f"Making {each.made.board.name}", done, steps)
        if (facts := fixed_facts(each.made.board)) not in [board[0] for board in boards]:
            place = Path(OTHER_BOARDS, each.stem) if boards else Path()
            write_board(_with_shapes(drawing, each), folder / place)
            boards.append((facts, each.made.board, place))
        reports.append(_write_setup(each, folder, *next(b[1:] for b in boards if b[0] == facts)))
    yield Progress("Finding room for names and counters", steps - 1, steps)
    prepare(open_board(folder.resolve()).board)  # so that the first game opens at once
    report = Report(games[0].made.board.name, reports, failures)
    write_atomically(folder / REPORT, f"{report.text()}\n".encode())
    yield report


def _note_drawing(drawing: Drawing, drawn: Drawn, found: Findings) -> None:
    for name in (name for name in drawing.rings if name not in drawn):
        found.left_out.add("Shapes that are flat, off the map or wholly under others", name)
    if drawing.wraps_north_south:
        found.left_out.add("Scrolling past the top and bottom, though those borders are kept")
    found.left_out.add("Pictures, sounds, and the places of names and units: we draw our own")


def _with_shapes(drawing: Drawing, game: _Game) -> Board:
    board = game.made.board
    sea = {id for id, space in board.spaces.items() if space.sea}
    return with_shapes(board, as_shapes(drawing, game.drawn, game.made.ids, sea), EDITION)


def _write_setup(game: _Game, folder: Path, board: Board, place: Path) -> GameReport:
    name, found = f"{SETUPS}/{game.stem}.yaml", game.made.found
    text = setup_text(game.made, board, (".." / place).as_posix())
    write_atomically(folder / name, text.encode())
    open_source(folder / name)  # what the import hands over is known to open
    remarks = list(open_board((folder / place).resolve()).remarks)
    notes = found.changed.lines(), found.left_out.lines(), remarks
    return GameReport(game.made.board.name, name, game.made.carried(), *notes)
