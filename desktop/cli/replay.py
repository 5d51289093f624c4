"""`bridgehead replay`."""

import os
from tempfile import TemporaryDirectory

from desktop.system_libraries import missing_libraries_message
from rules.files.errors import FileProblem


def replay_report(path: str) -> tuple[str, bool]:
    """What to print, and whether an error came. The player's own files are never touched."""
    if missing := missing_libraries_message("offscreen"):
        raise FileProblem(missing)
    from PySide6.QtWidgets import QApplication

    from desktop.faults.replay import replay
    from desktop.faults.reports import read_report

    with TemporaryDirectory(ignore_cleanup_errors=True) as os.environ["BRIDGEHEAD_HOME"]:
        incident, game = read_report(path)
        met = replay(QApplication(["bridgehead", "-platform", "offscreen"]), incident, game)
    if not met:
        verdict = "It did not happen again."
    elif met.headline == incident.trace.headline:
        verdict = "It happened again."
    else:
        verdict = f"Another error came:\n{met.text}"
    return f"Reported by {incident.program}:\n{incident.trace.text}\n\n{verdict}", bool(met)
