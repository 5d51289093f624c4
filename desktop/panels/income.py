"""The card that shows how each power's income is made up."""

import re

from PySide6.QtWidgets import QGridLayout

from desktop import theme
from desktop.controller.signs import holdings
from desktop.panels.sheet import Sheets, titled
from desktop.panels.widgets import Part, box, card, emblem, label, note, row
from rules.engine.accounts import Item, account
from rules.engine.position import Position

CARD = 290  # wide


def _name(item: Item) -> str:
    """Without the clause that an edition's rule has in its title."""
    return re.sub(r" \([A-Z]\d[^)]*\)$", "", item.name)


def _signed(ipcs: int) -> str:
    return f"{ipcs:+}".replace("-", "−")


def income_lines(pos: Position, power: str) -> list[str]:
    """For a tooltip. Nothing where it is all from territories."""
    books = account(pos, power)
    (land, *others), besides = books
    lines = [f"{land.name} {land.ipcs}", *(f"{_name(i)} {_signed(i.ipcs)}" for i in others)]
    lines = [*lines, f"Would collect {books.income}"] if others else []
    return lines + [f"{item.name} {_signed(item.ipcs)}" for item in besides]


def _line(item: Item, figure: str) -> Part:
    colour = theme.DANGER if item.ipcs < 0 else theme.TEXT
    return row(label(_name(item), 14, theme.MUTED), label(figure, 15, colour, wrap=False), grow=0)


def _card(pos: Position, power: str) -> Part:
    books = account(pos, power)
    (land, *others), besides = books
    name = label(pos.power_name(power), 17, weight=600)
    total = label(str(books.income), 23, theme.GOLD, 700, wrap=False)
    total.setAccessibleName(f"Income of {pos.power_name(power)}")
    lines = [_line(land, str(land.ipcs)), *(_line(i, _signed(i.ipcs)) for i in others)]
    if besides:
        lines += [label("Besides", 12, theme.FAINT), *(_line(i, _signed(i.ipcs)) for i in besides)]
    held = [label(line, 13, theme.FAINT) for line in holdings(pos, power)]
    return card(row(emblem(power, 26), name, total, grow=1), *lines, *held, None, gap=2)


def show_income(sheets: Sheets, pos: Position) -> None:
    powers, grid = pos.board.powers, QGridLayout()
    across = 2 if len(powers) <= 4 else 3 if len(powers) <= 6 else 4
    for index, power in enumerate(powers):
        grid.addWidget(box(row(_card(pos, power))), *divmod(index, across))
        grid.setColumnStretch(index % across, 1)
    body = [titled("Income", "flag"), note("What each power would collect now."), box(grid)]
    sheets.show(body, [("OK", None)], across * CARD + 40)
