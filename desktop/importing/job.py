"""The import as a job of the second process. Only that process loads the geometry."""

from collections.abc import Iterator
from pathlib import Path

from rules.engine.actions import Refused
from rules.engine.game import Game
from rules.files.errors import FileProblem
from rules.files.triplea.report import Progress, Report


def import_aside(_: Game, path: Path, folder: Path) -> Iterator[Progress | Report]:
    from desktop.importing.work import import_map

    try:
        yield from import_map(path, folder)
    except FileProblem as problem:
        raise Refused(str(problem)) from None
