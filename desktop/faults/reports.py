"""A fault's report: a saved game with one more key, `fault`. See docs/saves.md."""

import platform
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from PySide6.QtCore import qVersion

from desktop.controller.settings import LIGHT, PACE, SIDE, TEXT_SIZE
from desktop.faults.traces import Attempt, Trace
from desktop.faults.trail import MOST, Gesture, Trail
from desktop.window import MainWindow
from rules.design.writing import as_yaml
from rules.engine.game import Game
from rules.files import saves
from rules.files.errors import FileProblem
from rules.files.writing import write_atomically

LOOKS = (LIGHT, TEXT_SIZE, SIDE, PACE)

Side = Annotated[int, Meta(ge=1, le=8000)]


class Incident(Struct, frozen=True, kw_only=True):
    trace: Trace
    program: str = ""
    attempts: tuple[Attempt, ...] = ()  # from the saved position, up to the one that failed
    screen: Literal["start", "game", "design"] = "game"
    design: str = ""  # as a set-up file
    size: tuple[Side, Side] = (1366, 768)
    looks: dict[str, str] = {}
    just_played: bool = False  # the history's last entry, at this sitting
    switches: tuple[bool, ...] = ()
    gestures: Annotated[tuple[Gesture, ...], Meta(max_length=MOST)] = ()


class _Report(Struct):
    fault: Incident | None = None


def incident_in(
    window: MainWindow, trail: Trail, trace: Trace, attempts: tuple[Attempt, ...]
) -> Incident:
    gestures, design = tuple(trail.gestures()), ""
    if window.designer:
        with suppress(Exception):  # this may be the very thing that fails
            design = as_yaml(window.designer.draft.design)
    system = f"Python {platform.python_version()}, Qt {qVersion()}, {platform.system()}"
    return Incident(
        trace=trace,
        program=f"Bridgehead {version('bridgehead')}, {system}",
        attempts=attempts,
        screen="design" if design else "game" if window.playing else "start",
        design=design,
        size=(window.width(), window.height()),
        looks={look.key: look.name() for look in LOOKS},
        just_played=trail.just_played,
        switches=trail.switches,
        gestures=gestures,
    )


def write_report(incident: Incident, game: Game, path: Path) -> None:
    fault = msgspec.json.encode(incident)
    write_atomically(path, b'{"fault": %b,%b' % (fault, saves.encode(game)[1:]), keep_previous=True)


def read_report(path: str) -> tuple[Incident, Game]:
    data = saves.read_file(path)
    game = saves.read_save(data, path)
    with saves.reporting_damage(path):
        incident = msgspec.json.decode(data.decode("utf-8-sig"), type=_Report).fault
    if not incident:
        raise FileProblem(f"{path} is a saved game, but not the report of a fault.")
    return incident, game
