"""The card into which a forum list is pasted."""

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QTextEdit

from desktop import theme
from desktop.board.art import faded
from desktop.designer.draft import Draft
from desktop.designer.fields import Tick
from desktop.panels.sheet import Sheets, titled
from desktop.panels.widgets import Part, label, note
from rules.design import pieces
from rules.design.forum_lists import paste_list
from rules.design.game_edits import changes
from rules.engine.actions import Refused
from rules.engine.words import counted
from rules.files.document import MAX_BYTES
from rules.files.errors import FileProblem
from rules.files.reading import Mistakes

MOST_SHOWN = 6


def ask_for_list(draft: Draft, sheets: Sheets) -> None:
    _show(draft, sheets, QApplication.clipboard().text(), False, [], [])


def _show(
    draft: Draft, sheets: Sheets, text: str, alone: bool, faults: list[str], lines: list[int]
) -> None:
    field = QPlainTextEdit(tabChangesFocus=True)
    field.setAccessibleName("The list")
    field.setPlaceholderText(_example(draft))
    field.setPlainText(text[: MAX_BYTES + 1])
    field.setFixedHeight(230)
    tick = Tick("Take all other units off the board", lambda _: None)
    tick.setChecked(alone)

    def paste() -> None:
        written, alone, design = field.toPlainText(), tick.isChecked(), draft.design
        try:
            under = pieces.clear(design, design.start.units) if alone else design
            pasted = paste_list(under, written)
        except Mistakes as mistakes:
            found = [f"Line {each.node.line}: {each.reason}" for each in mistakes.found]
            _show(draft, sheets, written, alone, found, [each.node.line for each in mistakes.found])
        except (FileProblem, Refused) as problem:
            reason = problem.reason if isinstance(problem, Refused) else str(problem)
            _show(draft, sheets, written, alone, [reason], [])
        else:
            draft.change("paste a list", lambda _: pasted)
            # It may be a few counters on the whole board, so say that something happened.
            changed = changes(design.start.units, pasted.start.units, {})
            draft.done.emit(f"The list changed the units of {counted(len(changed), 'space')}.")

    how = "A power's name, then a line for each space. It gets just those units; +2inf adds two."
    body: list[Part] = [titled("Paste a list", "pencil"), note(how), field, tick]
    body += [label(fault, 14, theme.DANGER) for fault in faults[:MOST_SHOWN]]
    if faults[MOST_SHOWN:]:
        body.append(note(f"And {len(faults) - MOST_SHOWN} more."))
    sheets.show(body, [("Cancel", None), ("Put it on the board", paste)], 620)
    field.setFocus()
    field.setExtraSelections([_marked(field, line) for line in lines])
    if lines:
        field.setTextCursor(_line(field, lines[0]))


def _example(draft: Draft) -> str:
    board = draft.design.board
    power = next(iter(board.powers.values()))
    return f"{power.name} (24 IPCs)\n{board.spaces[power.capital].name} - 3inf, 1arm, 1IC, 1AA"


def _line(field: QPlainTextEdit, line: int) -> QTextCursor:
    cursor = QTextCursor(field.document().findBlockByNumber(line - 1))
    cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
    return cursor


def _marked(field: QPlainTextEdit, line: int) -> QTextEdit.ExtraSelection:
    """The field has no line numbers, so a faulty line shows itself."""
    mark = QTextEdit.ExtraSelection()
    mark.cursor = _line(field, line)
    mark.format.setBackground(faded(theme.DANGER, 0.3))
    return mark
