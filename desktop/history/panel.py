"""The history, in the side panel's place."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut

from desktop.controller.session import Session
from desktop.history.time_bar import TimeBar
from desktop.history.tree import HistoryTree
from desktop.history.viewer import Viewer
from desktop.panels.desk import Desk
from desktop.panels.sheet import titled
from desktop.panels.widgets import Button, Frame, box, column, divider, label, note, row
from rules.engine.timeline import branch
from rules.engine.turn import turn_name
from rules.engine.words import counted
from rules.files.errors import FileProblem
from rules.files.past import check_branch


def _agreements(session: Session) -> str:
    conduct = session.game.conduct
    dice = "Dice are typed in." if conduct.typed_dice else "The program rolls."
    if not conduct.undo_rolls:
        return f"{dice} No roll can be undone."
    used = sum(remark.undo for remark in conduct.remarks)
    return f"{dice} {counted(used, 'roll') if used else 'No roll'} undone so far."


class HistoryPanel(Frame):
    def __init__(self, desk: Desk, close: Callable[[], None], charts: Callable[[], None]) -> None:
        super().__init__("side")
        self._desk, self._close = desk, close
        self.viewer = Viewer(desk.session, desk.view)
        self.bar = TimeBar(desk.session, self.viewer)
        self.tree = HistoryTree(desk.session, self.viewer)
        self._agreements = note("")
        self._back = Button("Back to the game", close, "primary")
        buttons = row(
            Button("Charts and luck", charts, "", "chart"),
            Button("Branch here…", self._offer_branch, "", "flag"),
            gap=6,
        )
        head = column(label("History", 25, weight=500), self._agreements, gap=0)
        body = box(column(self.tree), across=6)
        foot = box(column(buttons, self._back), across=14, down=2)
        self.setLayout(column(10, box(head, across=14), divider(), body, divider(), foot, 4))
        self.viewer.moved.connect(self._name_the_way_back)
        self._keys = []
        for key, deed in (("Esc", close), ("Space", self.viewer.toggle)):
            # A card over the table has the keyboard, and so keeps these keys for itself.
            for widget in (self.tree, self.bar.scrubber, desk.view):
                self._keys.append(shortcut := QShortcut(QKeySequence(key), widget, deed))
                shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)
        for part in (self, self.bar):  # their buttons
            for button in part.findChildren(Button):
                shortcut = QShortcut(QKeySequence("Esc"), button, close)
                shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)

    def begin(self) -> None:
        """Raises FileProblem."""
        self.viewer.begin()
        self._agreements.setText(_agreements(self._desk.session))
        self.bar.scrubber.reset()
        self.bar.refresh()
        self._name_the_way_back()
        self._show(True)
        self.tree.fill()
        self.tree.setFocus()

    def end(self) -> None:
        self._desk.view.setFocus()
        self._show(False)
        self.tree.delay.stop()
        self.viewer.go(len(self.viewer.timeline))

    def _show(self, shown: bool) -> None:
        self.bar.setVisible(shown)
        self.setVisible(shown)
        for shortcut in self._keys:
            shortcut.setEnabled(shown)

    def _name_the_way_back(self) -> None:
        text = "Back to the present" if self._desk.session.past else "Back to the game"
        self._back.setText(text)
        self._back.setAccessibleName(text)

    def _offer_branch(self) -> None:
        self.viewer.go(self.viewer.moment)
        pos = self._desk.session.shown
        when = f"round {pos.state.round}, with {turn_name(pos, pos.state.turn)} to play"
        body = [
            titled("Branch a new game?", "flag"),
            label(f"It begins from the board as it is shown: {when}. Its dice are new."),
            label("This game is not changed. File ▸ New or Continue brings you back to it."),
        ]
        self._desk.sheets.show(body, [("Cancel", None), ("Begin the branch", self._branch)])

    def _branch(self) -> None:
        session = self._desk.session
        game = branch(session.game, self.viewer.moment)
        try:
            check_branch(game)
        except FileProblem as problem:
            self._desk.sheets.tell("No branch was made", str(problem))
            return
        self._close()
        session.acted.emit()  # so that even a game that was only opened can be continued
        session.branched.emit(game)
