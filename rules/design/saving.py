"""Saving a design on a player's own board: beside the board, or with it if that has changed."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from maps.editing.facts import fresh_id
from maps.topology import BOARDS, Board
from rules.design.writing import as_yaml
from rules.files.board_changes import board_flaws, with_powers
from rules.files.boards.facts import id_from
from rules.files.boards.folder import FACTS, SETUPS, SHAPES, read_board, setups_of
from rules.files.document import MAX_BYTES, parse
from rules.files.errors import FileProblem, cause
from rules.files.home import board_folder
from rules.files.layers import read_bytes, read_layers
from rules.files.names import folded
from rules.files.reading import Reader
from rules.files.setups import Design
from rules.files.writing import BACKUP_SUFFIX, write_atomically


def geography(board: Board) -> object:
    """All of a board that a set-up's file can't change."""
    spaces = {id: (s.name, s.sea, {*s.borders}, s.route) for id, s in board.spaces.items()}
    return board.own, spaces, board.canals, board.links, board.groups


def kept_in(folder: Path | None) -> Board | None:
    """The board that is there now, if there is one."""
    with suppress(FileProblem):
        return read_board(folder) if folder else None
    return None


def unchanged(board: Board, printed: Board | None) -> bool:
    return printed is not None and geography(board) == geography(printed)


def setup_text(design: Design, printed: Board, folder: Path, path: Path) -> str:
    """For a file at `path`, on the board in `folder`."""
    place, here = folder.resolve(), path.resolve().parent
    # A board's own set-ups travel with it.
    inside = place == here or place in here.parents
    return as_yaml(design, printed, Path(os.path.relpath(place, here) if inside else place))


def printable(board: Board) -> Board:
    """A board must be sound to be read, so a design's problems are left to its set-up."""
    sides = [power.side for power in board.powers.values()]
    if not any(board_flaws(board, sides)):
        return board
    seats: dict[str, str] = {}
    land = [id for id, space in board.spaces.items() if not space.sea]
    for id, power in board.powers.items():
        seats[id] = next(s for s in (power.capital, *land) if s not in seats.values())
    board = with_powers(board, "capital", seats)
    return with_powers(board, "sits_out", dict.fromkeys(board.powers, False))


def fresh_folder(name: str) -> Path:
    """Among the player's boards, under a name that no board has."""
    taken = [id_from(path.name) for place in (BOARDS, board_folder()) for path in place.glob("*")]
    return board_folder() / fresh_id(id_from(name)[:60].strip("-") or "board", taken)


def fresh_setup(folder: Path) -> Path:
    taken = (path.stem.casefold() for path in setups_of(folder))
    return folder / SETUPS / f"{fresh_id(folder.name.casefold(), taken)}.yaml"


def others_on(folder: Path, known: Iterable[Path], but: Path | None) -> list[Path]:
    """The set-ups that use a board: those in its folder, and any of `known`."""
    found = {path.resolve() for path in setups_of(folder)}
    for path in known:
        with suppress(FileProblem):  # a file with a mistake uses no board
            root = parse(read_bytes(path, str(path), MAX_BYTES), str(path))
            board = read_layers(Reader(), root, path)[0].get("folder")
            if board and Path(str(board.value)) == folder.resolve():
                found.add(path.resolve())
    return sorted(found - {but and but.resolve()})


def for_all(board: Board, printed: Board, others: Iterable[Path]) -> Board | None:
    """The printed board with new names, borders and canals, if no other set-up would break."""
    if board.spaces.keys() != printed.spaces.keys() or printed.canals.keys() - board.canals.keys():
        return None
    spaces = {
        id: replace(space, name=board.spaces[id].name, borders=board.spaces[id].borders)
        for id, space in printed.spaces.items()
    }
    lost = {folded(s.name) for s in printed.spaces.values()} - {*map(folded, spaces)}
    lost -= {folded(space.name) for space in spaces.values()}
    for path in others if lost else ():
        text = folded(read_bytes(path, str(path), MAX_BYTES).decode(errors="ignore"))
        if any(name in text for name in lost):
            return None
    changed = replace(printed, spaces=spaces, canals=board.canals, own=board.own)
    return changed if unchanged(board, changed) else None


def save_board(board: Board, folder: Path) -> None:
    """The files that are replaced stay as NAME.bak. Raises FileProblem."""
    from rules.files.boards.writing import write_board  # it loads shapely

    for file in (folder / FACTS, folder / SHAPES):
        try:
            if file.is_file():
                write_atomically(f"{file}{BACKUP_SUFFIX}", file.read_bytes())
        except OSError as error:
            raise FileProblem(f"Can't read {file}: {cause(error)}.") from error
    write_board(board, folder)
