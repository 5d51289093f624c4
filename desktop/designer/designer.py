"""The designer's screen: tools, palette, board, the table of sides and the pages."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from desktop import theme
from desktop.controller.rule_choice import RuleChoice
from desktop.designer.balance import Balance
from desktop.designer.board.pairs import BorderTool, CanalTool, MergeTool
from desktop.designer.board.splitting import SplitTool
from desktop.designer.board.surveyor import Surveyor
from desktop.designer.draft import Draft
from desktop.designer.lists import ask_for_list
from desktop.designer.palette import Palette
from desktop.designer.selecting import SelectTool
from desktop.designer.side import Side
from desktop.designer.tool_bar import ToolBar
from desktop.designer.tools import (
    BORDERS,
    CANAL,
    ERASE,
    MERGE,
    PAINT,
    SELECT,
    SPLIT,
    STAMP,
    DesignTool,
    EraseTool,
    Kit,
    PaintTool,
    StampTool,
)
from desktop.designer.view import DesignView
from desktop.panels.sheet import Sheets
from desktop.panels.toast import Toasts
from desktop.panels.widgets import Button, box, column, row
from rules.design.forum_lists import as_list
from rules.design.terms import set_rules
from rules.files.chosen_rules import setup_keys


class Designer(QWidget):
    save_wanted = Signal()
    close_wanted = Signal()
    study_wanted = Signal()
    finished = Signal()  # play it, or apply it to the game

    def __init__(self, draft: Draft, sheets: Sheets) -> None:
        super().__init__()
        self.draft, self._sheets = draft, sheets
        draft.setParent(self)
        self.view = DesignView(draft.design.rules.board)
        self.kit = Kit(draft, self.view)
        self.toasts = Toasts(self.view)
        self._tools: dict[str, DesignTool] = {
            SELECT: SelectTool(self.kit),
            STAMP: StampTool(self.kit),
            PAINT: PaintTool(self.kit),
            ERASE: EraseTool(self.kit),
            SPLIT: SplitTool(self.kit),
            MERGE: MergeTool(self.kit),
            BORDERS: BorderTool(self.kit),
            CANAL: CanalTool(self.kit),
        }
        self._in_hand = self._tools[SELECT]
        Surveyor(draft)
        self._picker: QWidget | None = None
        self._choice = RuleChoice(self)
        self._choice.changed.connect(self._take_rules)
        finish = "Apply to the game" if draft.game else "Play from here"
        self._side = Side(self.kit, Button(finish, self.finish, "primary"), self._toggle_picker)
        self._bar = ToolBar(self.kit, self._buttons())
        board = column(self.view, Balance(draft, self.view), gap=0)
        self._work = box(row(Palette(self.kit), board, gap=0, grow=1))
        self._below = row(self._work, self._side, gap=0, grow=0)
        self.setLayout(column(self._bar, self._below, gap=0))
        self.setFocusProxy(self.view)
        self.kit.changed.connect(self._take_tool)
        draft.refused.connect(self._refuse)
        draft.done.connect(lambda news: self.toasts.show(news, bad=False))
        draft.changed.connect(self.toasts.clear)
        draft.changed.connect(self._offer_rules)
        self._take_tool()
        draft.rested.emit()

    def _refuse(self, reason: str) -> None:
        if self._picking:  # the board, and so its toasts, are out of sight
            self._sheets.tell("That can't be done", reason)
        else:
            self.toasts.show(reason)

    def _buttons(self) -> list[Button]:
        deeds: dict[str, tuple[Callable[[], object], str]] = {
            "Paste list": (self.paste_list, "Put a list from a forum on the board"),
            "Copy list": (self.copy_list, "Copy the whole set-up as a list for a forum"),
            "Balance": (self.study, "Measure this set-up in computer games"),
            "Snapshot": (self.snapshot, "Export a picture, or set-up sheets"),
            "Save": (self.save_wanted.emit, "Save as a set-up file"),
            "Cancel" if self.draft.game else "Close": (
                self.close_wanted.emit,
                "Leave the designer",
            ),
        }
        buttons = []
        for text, (deed, tip) in deeds.items():
            buttons.append(Button(text, partial(self._after_typing, deed), "quiet"))
            buttons[-1].setToolTip(tip)
        return buttons

    def _after_typing(self, deed: Callable[[], object]) -> None:
        self.take_typing()
        deed()

    def take_typing(self) -> None:
        """A figure that has been typed counts once its field loses the keyboard."""
        self.view.setFocus()
        if self.draft.redrawing:
            self.draft.errands.finish()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._side.setFixedWidth(theme.px(350 if self.width() >= 1600 else 320))

    def _take_tool(self) -> None:
        tool = self._tools[self.kit.tool]
        if self.view.tool is not tool:
            self.view.abandon_drag()
            self._in_hand.put_down()
            self.view.tool = self._in_hand = tool
            tool.pick_up()
            self.view.set_hand((), None)
            self.view.set_caption("", None)
        self.view.rest_cursor = (
            Qt.CursorShape.ArrowCursor if self.kit.tool == SELECT else Qt.CursorShape.CrossCursor
        )
        self._bar.set_hint(tool.hint)
        self._show_picker(False)
        self.view.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._show_picker(False)

    def playable(self) -> bool:
        """If not, the first thing in the way is shown."""
        self.take_typing()
        if problem := next((each for each in self.draft.problems() if each.blocks), None):
            self._show_picker(False)
            self._side.problems.go_to(problem)
            self.toasts.show(f"First put this right. {problem.text}")
        return not problem

    def finish(self) -> None:
        if self.playable():
            self.finished.emit()

    def study(self) -> None:
        if self.playable():
            self.study_wanted.emit()

    def snapshot(self) -> None:
        from desktop.export.dialog import show_snapshots  # kept off the designer's path

        if self.playable():
            show_snapshots(self.window(), self.draft.design.game(), self.view)

    def paste(self) -> None:
        if not self.kit.commands.paste():
            self.paste_list()

    def paste_list(self) -> None:
        ask_for_list(self.draft, self._sheets)

    def copy_list(self) -> None:
        QApplication.clipboard().setText(as_list(self.draft.design))
        self.toasts.show("The whole set-up is copied as a list.", bad=False)

    # The picker of house rules takes the board's place.

    @property
    def _picking(self) -> bool:
        return bool(self._picker and not self._picker.isHidden())

    def _toggle_picker(self) -> None:
        if not self._picking:
            self._tick_rules()
        if not self._picker:
            from desktop.panels.picker.picker import RulePicker  # it loads every rule

            self._picker = RulePicker(self._choice, self._sheets, self._toggle_picker, self.study)
            self._picker.hide()
            self._below.insertWidget(0, self._picker, 1)
        self._show_picker(self._picker.isHidden())

    def _show_picker(self, shown: bool) -> None:
        if self._picker:
            self._work.setHidden(shown)
            self._picker.setVisible(shown)
            (self._picker if shown else self.view).setFocus()

    def _tick_rules(self) -> None:
        rules = self.draft.design.rules
        self._choice.take(rules.optional, rules.edition, self.draft.design.board)

    def _offer_rules(self) -> None:
        """Undo changes the rules behind the picker's back."""
        if self._picking and self._rules_differ():
            self._tick_rules()

    def _take_rules(self) -> None:
        if self._picking and self._rules_differ():
            self.draft.change(
                "change the house rules", lambda d: set_rules(d, self._choice.rules())
            )
            self._offer_rules()  # the board may lack a place that one needs

    def _rules_differ(self) -> bool:
        return setup_keys(self._choice.rules()) != setup_keys(self.draft.design.rules.optional)
