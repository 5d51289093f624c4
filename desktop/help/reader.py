"""The rulebook on screen: a search, the chapters, and the text."""

import re
from html import escape
from itertools import groupby

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QListWidget, QTextBrowser, QWidget

from desktop import theme
from desktop.help.book import Chapter, Passage, book, query_of, search
from desktop.panels.picker.search import Text
from desktop.panels.sheet import Sheets, titled
from desktop.panels.widgets import column, note, row
from rules.engine.position import Position
from rules.engine.words import counted

CITED = "cited"  # the anchor of the passage that was asked for


class Reader(QWidget):
    def __init__(self, pos: Position, cited: str, height: int) -> None:
        super().__init__()
        self._book, self._cited = book(pos), cited
        self._query = query_of("")
        self.field = QLineEdit(placeholderText="Search the rules")
        self.field.setAccessibleName("Search the rules")
        self.chapters, self.page, self._count = QListWidget(), QTextBrowser(), note("", False)
        self.chapters.setAccessibleName("Chapters")
        self.chapters.setFixedWidth(theme.px(215))
        self.chapters.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.page.setAccessibleName("Text of the rules")
        self.page.document().setDefaultFont(theme.font(16))
        self.page.document().setDocumentMargin(14)
        for part in (self.chapters, self.page):
            part.setObjectName("book")
        top = row(titled("Rules of the game", "flag"), self._count, self.field, gap=14, grow=0)
        self.field.setFixedWidth(theme.px(260))
        self.setLayout(column(top, row(self.chapters, self.page, gap=12, grow=1), gap=14))
        self.setFixedHeight(height)
        self.field.textChanged.connect(self._fill)
        self.chapters.currentRowChanged.connect(lambda row: self.page.scrollToAnchor(str(row)))
        self._fill("")
        if cited:  # once the text has its width
            QTimer.singleShot(0, self, self._turn_to_citation)

    def _turn_to_citation(self) -> None:
        for index, chapter in enumerate(self._book):
            if self._cited == chapter.cited_as or any(map(self._is_cited, chapter.passages)):
                self.chapters.setCurrentRow(index)
                self.page.scrollToAnchor(CITED)
                bar = self.page.verticalScrollBar()
                if any(map(self._is_cited, chapter.passages)) and bar.value() < bar.maximum():
                    bar.setValue(bar.value() - self.page.height() // 4)  # with what leads up to it
                return

    def _is_cited(self, passage: Passage) -> bool:
        return self._cited in passage.cited_as

    def _fill(self, text: str) -> None:
        self._query, found = query_of(text), search(self._book, text)
        count = sum(len(chapter.passages) for chapter in found)
        self._count.setText(counted(count, "passage") if self._query else "")
        html = "".join(self._chapter(*each) for each in enumerate(found))
        self.page.setHtml(html or f"<p>Nothing in the rules has “{escape(text.strip())}”.</p>")
        self.chapters.clear()
        self.chapters.addItems([chapter.title for chapter in found])
        self.chapters.setCurrentRow(0)

    def _marked(self, text: str) -> str:
        if not self._query:
            return escape(text)
        parts = re.split(r"(\w+(?:[.-]\w+)*)", text)
        mark = f'<span style="background: {theme.GOLD}; color: {theme.INK}">{{}}</span>'
        sought = {word for word in set(parts[1::2]) if self._query.touches(Text(word))}
        return "".join(mark.format(escape(p)) if p in sought else escape(p) for p in parts)

    def _chapter(self, index: int, chapter: Chapter) -> str:
        look = f"font-size: {theme.px(22)}px; font-weight: 600; margin-top: {22 if index else 0}px"
        html = f'<p style="{look}"><a name="{index}">{self._marked(chapter.title)}</a></p>'
        for tabled, passages in groupby(chapter.passages, lambda passage: bool(passage.figures)):
            if tabled:
                heads = "".join(f"<td align=center>{name}</td>" for name in chapter.columns)
                html += '<table width="100%" cellspacing=0 cellpadding=5>'
                html += f'<tr style="color: {theme.MUTED}"><td></td>{heads}<td></td></tr>'
                html += "".join(self._row(*each) for each in enumerate(passages)) + "</table>"
            else:
                html += "".join(map(self._paragraph, passages))
        return html

    def _row(self, index: int, passage: Passage) -> str:
        cells = "".join(f"<td align=center>{figure}</td>" for figure in passage.figures)
        return (
            f'<tr bgcolor="{theme.CARD if index % 2 else theme.RAISED}">'
            f"<td><b>{self._marked(passage.lead)}</b></td>{cells}"
            f'<td style="color: {theme.MUTED}">{self._marked(passage.text)}</td></tr>'
        )

    def _paragraph(self, passage: Passage) -> str:
        lead, look = self._marked(passage.lead), "margin-top: 7px; margin-bottom: 7px"
        if self._is_cited(passage):
            lead, look = f'<a name="{CITED}">{lead}</a>', f"{look}; background: {theme.GLOW}"
        lead = lead and f'<b style="color: {theme.GOLD}">{lead}</b>&nbsp; '
        return f'<p style="{look}">{lead}{self._marked(passage.text)}</p>'

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """From the search, Enter goes to what was found, and must not close the card."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Down):
            self.page.setFocus()
        else:
            event.ignore()


def show_rulebook(sheets: Sheets, pos: Position, cited: str = "") -> None:
    """`cited` is a citation as the player saw it."""
    reader = Reader(pos, cited, min(sheets.room(), 820))
    sheets.show([reader], [("Close", None)], 980)
    reader.field.setFocus()
