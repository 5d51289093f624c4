"""The card with the charts and the luck meters."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup

from desktop import theme
from desktop.file_chooser import FileChooser
from desktop.history.chart import Chart
from desktop.history.luck import LuckMeter, faces_rolled
from desktop.history.spreadsheet import csv_bytes
from desktop.panels.desk import Desk
from desktop.panels.sheet import titled
from desktop.panels.widgets import Button, box, column, heading, label, note, row
from rules.engine.ledger import ledger, luck
from rules.files.errors import FileProblem
from rules.files.past import checked_position, checked_timeline
from rules.files.writing import write_atomically

CHARTS = {"Income": "income", "Unit value": "unit_value", "Territories": "territories"}
METERS = 300  # pixels wide
ELIDE = Qt.TextElideMode.ElideMiddle


def show_figures(desk: Desk) -> None:
    game, board, window = desk.session.game, desk.session.pos.board, desk.view.window()
    try:
        rounds = ledger(checked_timeline(game), checked_position)
    except FileProblem as problem:
        desk.sheets.tell("There are no charts", str(problem))
        return
    chart = Chart(board, rounds, over=bool(game.state.victory))
    chart.setMinimumHeight(min(max(window.height() - 330, 280), 560))
    group = QButtonGroup(chart)
    for title, figure in CHARTS.items():
        tab = Button(title, partial(chart.plot, title, figure), "row")
        tab.setCheckable(True)
        group.addButton(tab)
    group.buttons()[0].click()
    said = label("", 14, theme.GOLD, wrap=False)

    def export(path: Path) -> None:
        try:
            write_atomically(path, csv_bytes(game, rounds))
        except FileProblem as problem:
            desk.sheets.tell("The figures were not exported", str(problem))
        else:
            said.setText(said.fontMetrics().elidedText(f"Exported {path.name}", ELIDE, 240))

    kinds, name = ["Spreadsheets (*.csv)"], f"round-{game.state.round}.csv"
    choose = partial(FileChooser(window).ask, "Export the figures", kinds, export, name)
    tabs = row(*group.buttons(), None, said, Button("Export as CSV…", choose, "", "folder"), gap=6)
    events = [event for entry in game.history for event in entry.events if event.dice]
    lucks = luck(board.powers, events)
    meters = box(
        column(
            heading("Luck: hits against expected"),
            *(LuckMeter(power, board.powers[power].name, lucks[power]) for power in lucks),
            note("Right of the mark is lucky. Fair dice stay on the shaded band 19 times in 20."),
            *faces_rolled(events),
            None,
            gap=4,
        )
    )
    meters.setFixedWidth(theme.px(METERS))
    left = column(tabs, chart)
    left.setStretch(1, 1)
    body = [titled("Charts and luck", "chart"), row(left, meters, gap=24, grow=0)]
    desk.sheets.show(body, [("Close", None)], min(window.width() - 120, 1400))
