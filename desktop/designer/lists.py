"""The card into which a forum list is pasted."""

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from desktop import theme
from desktop.designer.draft import Draft
from desktop.designer.fields import Tick
from desktop.panels.sheet import Sheets, titled
from desktop.panels.widgets import Part, label, note
from rules.design import pieces
from rules.design.forum_lists import as_list, paste_list
from rules.engine.actions import Refused
from rules.files.document import MAX_BYTES
from rules.files.errors import FileProblem
from rules.files.reading import Mistakes

MOST_SHOWN = 6


def ask_for_list(draft: Draft, sheets: Sheets) -> None:
    _show(draft, sheets, QApplication.clipboard().text(), False, [], 0)


def _show(
    draft: Draft, sheets: Sheets, text: str, alone: bool, faults: list[str], line: int
) -> None:
    field = QPlainTextEdit(tabChangesFocus=True)
    field.setAccessibleName("The list")
    field.setPlaceholderText("\n".join(as_list(draft.design).splitlines()[:2]))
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
            _show(draft, sheets, written, alone, found, mistakes.found[0].node.line)
        except (FileProblem, Refused) as problem:
            reason = problem.reason if isinstance(problem, Refused) else str(problem)
            _show(draft, sheets, written, alone, [reason], 0)
        else:
            draft.change("paste a list", lambda _: pasted)

    how = "A power's name, then a line for each space. A space gets just the units listed."
    body: list[Part] = [titled("Paste a list", "pencil"), note(how), field, tick]
    body += [label(fault, 14, theme.DANGER) for fault in faults[:MOST_SHOWN]]
    if faults[MOST_SHOWN:]:
        body.append(note(f"And {len(faults) - MOST_SHOWN} more."))
    sheets.show(body, [("Cancel", None), ("Put it on the board", paste)], 620)
    field.setFocus()
    if line:
        cursor = QTextCursor(field.document().findBlockByNumber(line - 1))
        cursor.select(QTextCursor.SelectionType.LineUnderCursor)
        field.setTextCursor(cursor)
