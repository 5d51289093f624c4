"""`bridgehead import-triplea`."""

import gc
import shlex
from pathlib import Path

from desktop.importing.staging import Staging
from desktop.importing.work import import_map
from rules.files.triplea.report import Report


def import_triplea(path: str, output: str) -> str:
    """Returns the report."""
    staging = Staging(Path(output))
    gc.disable()  # the import makes great numbers of points, and no garbage to look for
    try:
        *_, report = import_map(Path(path), staging.folder)
        staging.commit()
    finally:
        gc.enable()
        staging.discard()
    assert isinstance(report, Report)
    first = shlex.quote(str(Path(output, report.games[0].setup)))
    return f"{report.text()}\n\nTo play: bridgehead {first}"
