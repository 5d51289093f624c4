"""Saved games: a versioned snapshot in JSON, with its history. See docs/saves.md."""

from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from time import sleep
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from maps.topology import Board
from rules.editions import EDITIONS, rule_set
from rules.engine.conduct import Conduct
from rules.engine.game import Entry, Game
from rules.engine.state import State
from rules.files.board_soundness import check_board, check_shapes
from rules.files.carried_rules import carried, packages, saved_rules
from rules.files.contents import contents
from rules.files.errors import FileProblem
from rules.files.formats import FORMAT
from rules.files.formats import looks_like_save as looks_like_save
from rules.files.setups import board_lacks
from rules.files.soundness import check_game
from rules.files.unsound import Unsound
from rules.files.writing import write_atomically
from rules.optional.catalogue import choices_of
from rules.optional.packs import BadRules

VERSION = 3  # each only adds to the one before, which is read as it is
BURST, BREATH = 400, 0.003  # entries, and seconds between them
MOST_BYTES = 64 * 2**20  # a long game takes a few megabytes


class _Label(Struct):
    """What every version of the format has."""

    format: object = None
    version: object = None


class Save(Struct, frozen=True, kw_only=True):
    format: str
    version: int
    title: str
    notes: str = ""
    players: dict[str, str]
    edition: str
    rules: dict[str, dict[str, bool | int]]  # the optional ones, with their options
    own_rules: tuple[dict[str, Any], ...] = ()  # those of them that are rule files, whole
    plugins: dict[str, str] = {}  # the package of each that is Python
    board: Board
    state: State
    conduct: Conduct = Conduct()
    history: tuple[Entry, ...]  # last, so that it can be written a line at a time


def snapshot(game: Game) -> Save:
    rules, history = game.rules, tuple(game.history)
    return Save(
        format=FORMAT,
        version=VERSION if rules.board.own else 2,  # which older programs still open
        title=game.title,
        notes=game.notes,
        players=game.players,
        edition=rules.edition,
        rules=choices_of(rules.optional),
        own_rules=carried(rules.optional),
        plugins=packages(rules.optional),
        board=rules.board,
        state=game.state,
        conduct=game.conduct,
        history=history,
    )


def swap_shapes(save: Save, shapes: str) -> tuple[Save, str]:
    """The save with other shapes, and those that it had: they need be sent only once."""
    if not (own := save.board.own):
        return save, ""
    board = replace(save.board, own=replace(own, shapes=shapes))
    return replace(save, board=board), own.shapes


def encoded(history: Iterable[Entry]) -> Iterator[bytes]:
    """In short bursts: Python runs one thread at a time, and the window's must keep painting."""
    for count, entry in enumerate(history, 1):
        yield msgspec.json.encode(entry)
        if not count % BURST:
            sleep(BREATH)


def encode(game: Game) -> bytes:
    """The snapshot indented, then one line for each entry of the history."""
    top = msgspec.json.encode(replace(snapshot(game), history=()))
    before, _, after = msgspec.json.format(top, indent=1).rpartition(b"[]")
    lines = b",".join(b"\n  " + line for line in encoded(game.history))
    return b"%b[%b\n ]%b\n" % (before, lines, after)


def save_game(game: Game, path: Path | str) -> None:
    write_atomically(path, encode(game), keep_previous=True)


def read_file(path: Path | str) -> bytes:
    """At most one byte more than a save may hold."""
    return contents(path, MOST_BYTES)


def open_save(path: Path | str) -> Game:
    return read_save(read_file(path), str(path))


def read_save(data: bytes, name: str) -> Game:
    return restore(decode(data, name), name)


@contextmanager
def reporting_damage(name: str) -> Iterator[None]:
    try:
        yield
    except RecursionError:
        raise FileProblem(f"{name} is damaged: it is nested too deeply.") from None
    except (msgspec.DecodeError, UnicodeError, Unsound, BadRules) as error:
        why = "it is cut off" if "truncated" in str(error) else str(error).removesuffix(".")
        raise FileProblem(f"{name} is damaged: {why}.") from None


def require_size(data: bytes, name: str) -> None:
    if len(data) > MOST_BYTES:
        raise FileProblem(f"{name} is too large to be a saved game: over {MOST_BYTES >> 20} MB.")


def decode(data: bytes, name: str) -> Save:
    require_size(data, name)
    data = data.removeprefix(BOM_UTF8).strip()
    if not data:
        raise FileProblem(f"{name} is empty.")
    foreign = FileProblem(f"{name} is not a Bridgehead saved game.")
    if not data.startswith(b"{"):
        raise foreign
    with reporting_damage(name):
        label = msgspec.json.decode(data, type=_Label)
        if label.format != FORMAT:
            raise foreign
        if isinstance(label.version, int) and label.version > VERSION:
            raise FileProblem(
                f"{name} was saved by a newer Bridgehead (format {label.version}; "
                f"this one reads {VERSION}). Update Bridgehead to open it."
            )
        if label.version not in range(1, VERSION + 1):
            raise Unsound("its version is missing or wrong")
        save = msgspec.json.decode(data, type=Save)
        if save.board.own:
            if save.board.edition != save.edition:
                raise Unsound("its board is of another edition")
            check_shapes(save.board)
        return save


def restore(save: Save, name: str) -> Game:
    """The game just as it was saved: no move is judged again."""
    if save.edition not in EDITIONS:
        raise FileProblem(f"{name} needs an edition that this Bridgehead lacks: {save.edition}.")
    with reporting_damage(name):
        check_board(save.board)
        optional = saved_rules(
            save.rules, save.own_rules, save.plugins, name, save.edition, save.board
        )
        if lack := board_lacks(save.board, optional):
            raise FileProblem(f"{name} can't be played. {lack}")
        rules = rule_set(save.board, save.edition, optional)
        game = Game(rules, save.state, save.title, dict(save.players), save.history, save.notes)
        game.conduct = save.conduct
        check_game(game)
    return game
