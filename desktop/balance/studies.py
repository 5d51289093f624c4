"""The cards of a balance study, one after another: terms, progress, results, a game to watch."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QLabel, QProgressBar

from desktop import theme
from desktop.balance.form import TermsForm
from desktop.balance.report import report
from desktop.balance.run import Run
from desktop.balance.work import play_again
from desktop.panels.sheet import Answer, titled
from desktop.panels.widgets import Button, label, note, row
from rules.computer.bouts import Bout, Terms
from rules.computer.findings import CAVEAT
from rules.computer.starts import Opener, starts
from rules.design.opening import built_in_design
from rules.design.terms import set_rules
from rules.editions import TITLES
from rules.engine.game import Game
from rules.engine.hooks import Rule
from rules.engine.words import counted, listed
from rules.files.errors import FileProblem
from rules.files.saves import read_save
from rules.files.setups import Design
from rules.files.sources import open_source

if TYPE_CHECKING:
    from desktop.window import MainWindow

MOST_NAMED = 4  # rules
MEANWHILE = "You can play or design meanwhile. The top right corner shows how it goes."


def _designed(design: Design, more: Sequence[Rule]) -> Game:
    return (set_rules(design, [*design.rules.optional, *more]) if more else design).game()


class Studies(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._sheets = window, window.sheets
        self._terms, self._games = Terms(seed=1), 100
        self.run: Run | None = None  # the latest
        self._subject = ""
        self._again: Callable[[], None] = self.of_rules
        window.table.closed.connect(self._stop)
        self._card: tuple[QProgressBar, QLabel] | None = None  # the running study's
        self._sign = Button("", self.latest, "link", "chart")  # in the menu bar's corner
        self._sign.setAccessibleName("Show the balance study")
        self._sign.setStyleSheet("padding: 0 12px")

    def of_rules(self) -> None:
        """Those that are ticked for the next game."""
        edition, rules = self._window.lobby.start.edition, self._window.lobby.rule_choice.rules()
        named = listed(r.title for r in rules)
        if len(rules) > MOST_NAMED:
            named = counted(len(rules), "house rule")
        way = f"with and without {named}" if rules else "with no house rules"
        openers = [lambda more: open_source(edition, [*rules, *more])]
        alike = f"{TITLES[edition]}, with no house rules."
        subjects = f"{TITLES[edition]}, {way}.", alike
        self._ask(subjects, [*openers, partial(open_source, edition)])

    def of_design(self, design: Design) -> None:
        if design.board.own:  # there is nothing to compare it with
            self._ask(("This set-up, on its own board.",) * 2, [partial(_designed, design)])
            return
        base = built_in_design(design.base)
        name = base.title or design.base
        subjects = f"This set-up, compared with {name}.", f"This set-up is the same as {name}."
        self._ask(subjects, [partial(_designed, design), partial(_designed, base)])

    def latest(self) -> None:
        if self.run and self.run.busy:
            self._show_run(self.run)
        elif self._has_results or self._sign.isVisible():
            self._finish()
        else:
            self.of_rules()

    @property
    def _has_results(self) -> bool:
        return bool(self.run and self.run.results()[0])

    def _ask(self, subjects: tuple[str, str], openers: Sequence[Opener]) -> None:
        """The second subject is for a study that turns out to have nothing to compare."""
        if self.run and self.run.busy:  # it has every core
            self._show_run(self.run)
            return
        form, problem = TermsForm(self._terms, self._games), label("", 14, theme.DANGER)

        def begin(games: list[Game]) -> None:
            self._subject, self._again = (
                subjects[not games[1:]],
                partial(self._ask, subjects, openers),
            )
            self._play(games)

        def prepare() -> None:
            try:
                self._terms, self._games = form.chosen()
            except FileProblem as why:
                problem.setText(str(why))
                return
            read, background = partial(starts, openers, self._terms.bid), self._window.documents
            background.background.run("Setting up", "That can't be studied", read, begin)

        buttons = [Button("Cancel", self._sheets.close), Button("Play them", prepare, "primary")]
        if self._has_results:
            buttons.insert(0, Button("Last results", self._report))
        for button in buttons:
            button.setMinimumSize(110, 44)
        words = label(f"{subjects[0]} The computer plays both sides.")
        if subjects[0] == subjects[1]:
            words.setText(f"{words.text()} To measure house rules, tick them first.")
        body = [titled("Balance study", "chart"), words, 4, form, note(CAVEAT)]
        self._sheets.show([*body, 4, row(problem, *buttons, grow=0)], [], 760)

    def _progress(self, title: str, steps: int, *answers: Answer) -> tuple[QProgressBar, QLabel]:
        """Escape gives the last answer."""
        bar, text = QProgressBar(maximum=steps, value=0, textVisible=False), note("Starting…")
        bar.setAccessibleName(title)
        self._sheets.show([titled(title, "chart"), bar, text], answers, 540)
        QShortcut(Qt.Key.Key_Escape, bar, partial(self._escape, answers[-1]))
        return bar, text

    def _escape(self, answer: Answer) -> None:
        self._sheets.close()
        if deed := answer[1]:
            deed()

    def _stop(self) -> None:
        if self.run:
            self.run.stop()

    def _play(self, games: list[Game]) -> None:
        self._stop()
        run = self.run = Run(self, games, self._terms, self._games)
        run.advanced.connect(self._advance)
        run.finished.connect(lambda: QTimer.singleShot(0, self, self._ended))
        self._show_run(run)

    def _show_run(self, run: Run) -> None:
        answers: list[Answer] = [("Stop", self._finish), ("Let it run", None)]
        self._card = self._progress("The computer is playing", run.total, *answers)
        self._advance()

    def _advance(self) -> None:
        if run := self.run:
            self._signal(f"{run.played} of {counted(run.total, 'game')}")
            if self._card and self._sheets.showing(self._card[0]):
                self._card[0].setValue(run.played)
                self._card[1].setText(f"{run.progress()}\n{MEANWHILE}")

    def _signal(self, news: str) -> None:
        self._sign.setText(f" Balance study: {news}")
        self._window.menuBar().setCornerWidget(self._sign)  # again, or it keeps its old width
        self._sign.show()

    def _ended(self) -> None:
        """The results never break in on a game."""
        if self._card and self._sheets.showing(self._card[0]):
            self._finish()
        else:
            self._stop()
            self._signal("see the results" if self._has_results else "it failed")

    def _finish(self) -> None:
        self._stop()
        self._sign.hide()
        if self._has_results:
            self._report()
        elif self.run and self.run.failure:
            self._sheets.tell("The study failed", self.run.failure)

    def _report(self) -> None:
        if self.run:
            body = report(self.run, self._subject, partial(self._watch, self.run))
            self._sheets.show(body, [("Another study…", self._again), ("Close", None)], 1150)

    def _watch(self, run: Run, arm: int, bout: Bout) -> None:
        """It is played once more from its seed, this time with a history."""
        window, worker = self._window, self._window.table.worker

        def show(game: Game) -> None:
            window.play(game)
            if window.session.game is game:
                window.table.history.replay(0)
                window.table.toasts.show("File > Balance Study has the results.", bad=False)

        def take(news: int | bytes) -> None:
            if isinstance(news, int):
                bar.setValue(news)
                text.setText(f"Round {news} of {bout.rounds}.")
            else:
                read = partial(read_save, news, "The game")
                window.documents.background.run("Opening", "That can't be opened", read, show)

        def done(failure: str) -> None:
            if failure:
                self._sheets.tell("That game can't be shown", failure)

        terms = replace(run.terms, seed=bout.seed)
        job = worker.start(play_again, run.starts[arm], terms, each=take, done=done)
        bar, text = self._progress("Playing it again", bout.rounds, ("Cancel", self._report))
        bar.destroyed.connect(lambda: worker.cancel(job))  # however the card is closed
