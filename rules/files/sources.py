"""Opening whatever a player names: a built-in set-up, a set-up file or a saved game."""

from collections.abc import Sequence
from pathlib import Path

from rules.engine.game import Game
from rules.engine.hooks import Rule
from rules.files.errors import FileProblem
from rules.files.formats import looks_like_save
from rules.files.layers import built_in, read_source
from rules.files.setups import read_setup


def open_source(source: str | Path, rules: Sequence[str | Rule] = ()) -> Game:
    """The game, after any `play` steps. Raises FileProblem."""
    return open_with_path(source, rules)[0]


def open_with_path(
    source: str | Path, rules: Sequence[str | Rule] = ()
) -> tuple[Game, Path | None]:
    """The game, and its file if that is a saved game: a set-up must never be saved over."""
    name = str(source)
    if isinstance(source, str) and (path := built_in(source)):
        return read_setup(path.read_bytes(), name, path, rules), None
    from rules.files import journal, saves  # kept off the start-up path

    path, name, data = read_source(source, saves.MOST_BYTES)
    if not looks_like_save(path, data):
        return read_setup(data, name, path, rules), None
    if rules:
        raise FileProblem(f"{name} is a saved game, which keeps the rules that it began with.")
    if journal.is_journal(data):  # an autosave is never saved over either
        return journal.replay(data, name), None
    return saves.read_save(data, name), path
