"""The autosave: a snapshot on the first line, then one line for each change. See docs/saves.md."""

import mmap
import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import BinaryIO

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from rules.engine.conduct import Conduct
from rules.engine.game import Entry, Game
from rules.engine.patches import Patch, difference
from rules.files import saves
from rules.files.errors import FileProblem, cause
from rules.files.formats import FORMAT
from rules.files.soundness import checked_patch
from rules.files.writing import write_atomically

SUFFIX = ".autosave"
_OPENING = b'{"format":"%b","version":' % FORMAT.encode()
_LINE = b'{"summary":'


class Summary(Struct, frozen=True):
    title: str
    players: dict[str, str]
    round: int
    turn: tuple[str, ...]
    phase: str
    winner: str | None


class Autosave(Summary, frozen=True):
    path: Path
    modified: datetime


class _Change(Struct, frozen=True, omit_defaults=True):
    summary: Summary  # on every line, so that the last one describes the game
    kept: int  # how much of the history still stands
    entries: tuple[Entry, ...]
    patch: Patch  # to the state after
    conduct: Conduct | None = None  # if it has changed


class Journal:
    def __init__(self, folder: Path, game: Game) -> None:
        self.path = folder / f"{datetime.now():%Y-%m-%d-%H%M%S}-{os.urandom(4).hex()}{SUFFIX}"
        self._game = game
        self._file: BinaryIO | None = None
        # The game as the file has it.
        self._state = game.state
        self._history: list[Entry] = []
        self._conduct = Conduct()

    def record(self, copy: Game | None = None) -> None:
        """Bring the file up to date. After a failure, the next call writes it afresh.

        Another thread than the game's own gives a `copy` of it.
        """
        self._game = copy or self._game
        try:
            if self._file and self.path.exists():
                self._file.write(self._change())
                self._file.flush()
            else:
                self._begin()
        except OSError as error:
            self.close()
            raise FileProblem(f"Can't autosave to {self.path}: {cause(error)}.") from error
        except Exception:
            self.close()  # a line is missing, so no other may follow
            raise

    def close(self) -> None:
        file, self._file = self._file, None
        if file:
            with suppress(OSError):  # only a line whose failure was reported can be waiting
                file.close()

    def _begin(self) -> None:
        self.close()
        self._state, self._history = self._game.state, list(self._game.history)
        self._conduct = Conduct()
        self.path.parent.mkdir(parents=True, exist_ok=True)
        entries = [msgspec.Raw(line) for line in saves.encoded(self._history)]
        first = msgspec.json.encode(replace(saves.snapshot(self._game), history=entries))
        write_atomically(self.path, first + b"\n" + self._change())
        self._file = self.path.open("ab")

    def _change(self) -> bytes:
        game, state, known = self._game, self._game.state, self._history
        kept = min(len(known), len(game.history))
        while kept and known[kept - 1] is not game.history[kept - 1]:
            kept -= 1
        winner = state.victory.side if state.victory else None
        summary = Summary(game.title, game.players, state.round, state.turn, state.phase, winner)
        conduct = None if game.conduct == self._conduct else game.conduct
        patch = difference(self._state, state)
        change = _Change(summary, kept, tuple(game.history[kept:]), patch, conduct)
        self._state, known[kept:], self._conduct = state, change.entries, game.conduct
        return msgspec.json.encode(change) + b"\n"


def read_journal(path: Path | str) -> Game:
    return replay(saves.read_file(path), str(path))


def is_journal(data: bytes) -> bool:
    """A save has one JSON value, and a journal one on each line."""
    return data.startswith(_OPENING) and data.startswith(_LINE, data.find(b"\n") + 1)


def replay(data: bytes, name: str) -> Game:
    saves.require_size(data, name)
    first, *lines = data.split(b"\n")
    save = saves.decode(first, name)
    history, conduct = list(save.history), Conduct()
    with saves.reporting_damage(name):
        for number, line in enumerate(lines[:-1], 2):  # a line counts only once its end is written
            if number == len(lines) and not _parsed(line):
                break  # a crash spoilt the last line, which costs that action alone
            change = msgspec.json.decode(line, type=_Change)
            history[change.kept :] = change.entries
            conduct = change.conduct or conduct
            state, summary = checked_patch(save.state, change.patch), change.summary
            save = replace(save, state=state, title=summary.title, players=summary.players)
    game = saves.restore(replace(save, history=tuple(history)), name)
    game.conduct = conduct
    return game


def _parsed(line: bytes) -> _Change | None:
    with suppress(msgspec.DecodeError, UnicodeError, RecursionError):
        return msgspec.json.decode(line, type=_Change)
    return None


def recent(folder: Path) -> list[Autosave]:
    """The readable autosaves, newest first."""
    found = []
    for path in folder.glob(f"*{SUFFIX}"):
        with suppress(OSError, ValueError, RecursionError, msgspec.DecodeError):
            if path.is_file():
                found.append(_glance(path))
    return sorted(found, key=lambda autosave: (autosave.modified, autosave.path), reverse=True)


def _glance(path: Path) -> Autosave:
    """Reads only a file's first bytes and its last sound line."""
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        if data[: len(_OPENING)] != _OPENING:
            raise ValueError("not an autosave")
        end = data.rfind(b"\n")
        start = data.rfind(b"\n", 0, end)
        change = _parsed(data[start + 1 : end]) or msgspec.json.decode(
            data[data.rfind(b"\n", 0, start) + 1 : start], type=_Change
        )
    modified = datetime.fromtimestamp(path.stat().st_mtime)
    return Autosave(**asdict(change.summary), path=path, modified=modified)
