"""The cards of an import, one after another: what to choose, its progress, and its report."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QProgressBar

from desktop import theme
from desktop.controller.worker import Worker
from desktop.importing.job import import_aside
from desktop.importing.staging import Staging
from desktop.panels.fold import Fold
from desktop.panels.sheet import titled
from desktop.panels.widgets import Button, Part, card, column, label, note, row
from maps.triplea.source import map_name
from rules.files.boards.facts import id_from
from rules.files.errors import FileProblem
from rules.files.home import board_folder
from rules.files.triplea.report import FAILURES, REPORT, RULES, GameReport, Progress, Report

if TYPE_CHECKING:
    from desktop.window import MainWindow

TITLE = "Import a TripleA map"
FAILED = "The map was not imported"
ZIPS = ["TripleA maps (*.zip)", "All files (*)"]
LONGEST_NAME = 60
MOST_UNFOLDED = 20  # lines
LONG_LINE = 110  # characters


def _free_folder(path: Path) -> Path:
    """A board that the player has already is never replaced."""
    name = id_from(map_name(path).removesuffix("-master"))[:LONGEST_NAME] or "map"
    folders = (board_folder() / (f"{name}-{n}" if n > 1 else name) for n in count(1))
    return next(folder for folder in folders if not folder.exists())


class Importer(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._sheets = window, window.sheets
        self._worker = Worker(self)  # its own, so that cancelling can end it in mid-step
        self._staging: Staging | None = None
        window.table.closed.connect(self._stop)

    def offer(self) -> None:
        chooser = self._window.documents.chooser
        words = (
            "Choose a map's zip or folder. TripleA keeps those that you have downloaded in "
            "triplea/downloadedMaps, in your home folder."
        )
        result = f"It becomes one of your boards, with a set-up for each of its games. {RULES}"
        self._sheets.show(
            [titled(TITLE, "folder"), label(words), note(result)],
            [
                ("Cancel", None),
                ("Choose a folder…", partial(chooser.ask_for_folder, TITLE, self.begin)),
                ("Choose a zip…", partial(chooser.ask, TITLE, ZIPS, self.begin)),
            ],
            560,
        )

    def begin(self, path: Path) -> None:
        self._stop()
        try:
            staging = self._staging = Staging(_free_folder(path))
        except FileProblem as problem:
            self._sheets.tell(FAILED, str(problem))
            return
        bar, doing = QProgressBar(maximum=0, textVisible=False), note("Starting…")
        bar.setAccessibleName("Importing")
        self._sheets.show([titled("Importing", "folder"), bar, doing], [("Cancel", self._stop)])
        bar.destroyed.connect(
            lambda: self._stop() if self._staging is staging else None
        )  # as by Escape

        def hear(news: Progress | Report) -> None:
            if not self._sheets.showing(bar):
                self._stop()
            elif isinstance(news, Report):
                self._finish(staging, news)
            else:
                bar.setRange(0, news.steps)
                bar.setValue(news.done)
                doing.setText(f"{news.doing}…")

        game = self._window.session.game
        self._worker.start(import_aside, game, path, staging.folder, each=hear, done=self._fail)

    def _stop(self) -> None:
        self._worker.close()
        if self._staging:
            self._staging.discard()
        self._staging = None

    def _fail(self, reason: str) -> None:
        self._stop()
        self._sheets.tell(FAILED, reason)

    def _finish(self, staging: Staging, report: Report) -> None:
        try:
            staging.commit()
        except FileProblem as problem:
            self._fail(str(problem))
            return
        self._stop()
        self._window.lobby.shelf.refresh()
        self.show_report(report, staging.target)

    def show_report(self, report: Report, folder: Path) -> None:
        def player(game: GameReport) -> Callable[[], None]:
            return partial(self._window.lobby.play_setup, folder / game.setup)

        first, several = report.games[0], len(report.games) > 1
        body = [
            titled(f"{report.name} is among your boards", "check"),
            label(RULES),
            *(_game_card(game, player(game), several) for game in report.games),
        ]
        if report.failures:
            body.append(card(label(FAILURES, 17, theme.DANGER, 600), *_points(report.failures)))
        kept = note(f"This report is kept as {folder / REPORT}")
        kept.setMinimumWidth(1)
        answers = [("Close", None)] if several else [("Close", None), ("Play", player(first))]
        self._sheets.show([*body, kept], answers, 860)


def _game_card(game: GameReport, play: Callable[[], None], several: bool) -> Part:
    """Several games are folded, and so is all of a long report but what was left out."""
    parts: list[Part] = []
    if several:
        button = Button("Play", play, "gold", "play")
        button.setAccessibleName(f"Play {game.title}")
        parts.append(row(label(game.title, 18, weight=600), button, grow=0))
    parts.append(note(" ".join(game.carried)))
    sections = game.sections()
    short = not several and sum(map(len, sections.values())) <= MOST_UNFOLDED
    for title, lines in sections.items():
        parts.append(fold := Fold(f"{title} ({len(lines)})", partial(_points, lines), strong=True))
        fold.set_open(short or (not several and lines is game.left_out))
    return card(*parts, gap=4)


def _points(lines: Sequence[str]) -> list[Part]:
    """In a long line, what follows the colon is set apart as detail."""
    parts: list[Part] = []
    for line in lines:
        head, _, detail = line.partition(": ")
        texts = [label(head), note(detail)] if detail and len(line) > LONG_LINE else [label(line)]
        for text in texts:
            text.setMinimumWidth(1)
        dot = column(label("•", colour=theme.GOLD, wrap=False), None)
        parts.append(row(dot, column(*texts, gap=0), grow=1))
    return parts
