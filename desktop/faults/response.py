"""What follows a fault: the game is put right and saved, and the player is told, once."""

from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QLabel

from desktop import theme
from desktop.controller.counters import picture_of
from desktop.controller.errands import one_thread
from desktop.documents import GAMES
from desktop.faults.reports import Incident, incident_in, write_report
from desktop.faults.traces import Attempt, Trace
from desktop.faults.trail import Trail
from desktop.panels.sheet import titled
from desktop.panels.widgets import Button, label, note
from desktop.window import MainWindow
from rules.engine.game import Game
from rules.engine.state import State
from rules.files.errors import FileProblem
from rules.files.formats import SUFFIX
from rules.files.soundness import check_position

MOST_BACK = 50  # entries of the history, in search of a good position
ABOUT = (
    "A report lets a developer replay the error. It holds this game or design, players' names "
    "included, and your last clicks, but nothing else of yours. Nothing is sent."
)


def _good(game: Game) -> bool:
    """It would open again, and can be drawn."""
    try:
        check_position(game.position)
        picture_of(game.position)
    except Exception:
        return False
    return True


def spoilt_entries(game: Game) -> int:
    """How many came after the last good position. If there is none, going back would not help."""
    trial = game.copy()
    for count in range(min(MOST_BACK, len(game.history)) + 1):
        if count:
            trial.step_back()
        if _good(trial):
            return count
    return 0


class Response(QObject):
    _written = Signal(object, str)  # a report's file, and why it failed

    def __init__(self, window: MainWindow, trail: Trail) -> None:
        super().__init__(window)
        self._window, self._trail, self._writer = window, trail, one_thread(self)
        self._written.connect(self._tell, Qt.ConnectionType.QueuedConnection)
        self._checked: State | None = None
        self._on_card: QLabel | None = None
        self._deeds = 0

    def to(self, trace: Trace, attempt: Attempt | None, new: bool) -> None:
        window = self._window
        undone, asked = self._keep_game(), self._trail.deeds != self._deeds
        if attempt:
            if asked:
                window.session.changed.emit()  # a control may show what was only asked for
            window.table.computer.halt()
        if new and not window.sheets.showing(self._on_card):
            attempts = (*undone, *filter(None, [attempt]))
            self.show(incident_in(window, self._trail, trace, attempts))
        elif asked and trace.kind and not trace.in_painting:  # a plugin's is toasted already
            toasts = (window.designer or window.table).toasts
            toasts.show(f"That did not work. {trace.headline}")  # or a control would seem dead
        self._deeds = self._trail.deeds

    def _keep_game(self) -> list[Attempt]:
        """Returns what had to be taken back."""
        session, game = self._window.session, self._window.session.game
        if game.state is self._checked or not self._window.has_game:
            return []
        spoilt = game.history[len(game.history) - spoilt_entries(game) :]
        for _ in spoilt:
            game.step_back(redoable=False)
        self._checked = game.state
        self._window.autosave.record()
        session.catch_up()
        return [Attempt(entry.actions) for entry in spoilt]

    def show(self, incident: Incident) -> None:
        """Over any card that is open, which may hold what the player has typed."""
        window = self._window
        self._on_card = label(self._standing(incident))
        body = [titled("Something went wrong", "warning", theme.DANGER), self._on_card]
        body += [note(incident.trace.headline), label(ABOUT)]
        save = Button("Save a report…", partial(self._ask, incident, window.session.game.copy()))
        carry_on = Button("Carry on", lambda: card.dismiss(), "primary")
        card = window.sheets.lay_over(body, [save, carry_on], 540)

    def _standing(self, incident: Incident) -> str:
        window = self._window
        if window.designer:
            return "Your design is as it was, and a copy of it is kept."
        if not window.has_game:
            return "Nothing has been lost."
        stands = "stands as it did before the step that failed" if incident.attempts else "is whole"
        saved = "and is autosaved" if window.autosave.safe else "but could not be autosaved"
        return f"The game {stands}, {saved}."

    def _ask(self, incident: Incident, game: Game) -> None:
        def write(path: Path) -> None:
            try:
                write_report(incident, game, path)
            except FileProblem as problem:
                self._written.emit(path, str(problem))
            else:
                self._written.emit(path, "")

        def start(path: Path) -> None:
            self._writer.start(partial(write, path))

        name = f"fault-{datetime.now():%Y-%m-%d-%H%M%S}{SUFFIX}"
        self._window.documents.chooser.ask("Save the report", [GAMES], start, name)

    def _tell(self, path: Path, problem: str) -> None:
        if self._on_card and self._window.sheets.showing(self._on_card):
            self._on_card.setText(problem or f"The report is saved as {path.name}.")
