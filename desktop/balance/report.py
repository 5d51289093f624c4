"""The card with a study's results."""

from collections.abc import Callable

from PySide6.QtWidgets import QComboBox

from desktop import theme
from desktop.balance.pictures import IncomeChart, RateBar
from desktop.balance.run import Run
from desktop.panels.sheet import titled
from desktop.panels.widgets import Button, Part, box, card, column, heading, label, note, row
from rules.computer.bouts import Bout
from rules.computer.findings import ARMS, findings, small_print, verdict
from rules.engine.words import counted, side_name


def _story(bout: Bout) -> str:
    end = f"won by {side_name(bout.winner)} in" if bout.winner else "unfinished after"
    return f"seed {bout.seed}: {end} {counted(bout.rounds, 'round')}"


def report(run: Run, subject: str, watch: Callable[[int, Bout], None]) -> list[Part]:
    """`watch` is given the index of a game's start."""
    results, board = run.results(), run.starts[0].rules.board
    found = [findings(g.rules, bouts) for g, bouts in zip(run.starts, results, strict=True)]
    names, games = ARMS if found[1:] else ("As it stands",), found[0].games
    figures: list[Part] = []
    for name, each in zip(names, found, strict=True):
        bars = (RateBar(board, side, rate) for side, rate in each.rates.items())
        length = note(f"{each.unfinished} unfinished · {each.rounds:.1f} rounds on average")
        figures.append(card(heading(f"{name}: wins", theme.GOLD), *bars, length, gap=2))
    picker = QComboBox()
    picker.setAccessibleName("Game to watch")
    picker.setMinimumWidth(1)
    listed = [(arm, bout) for arm, bouts in enumerate(results) for bout in bouts]
    picker.addItems([f"{names[arm]}, {_story(bout)}" for arm, bout in listed])
    go = Button("Watch", lambda: watch(*listed[picker.currentIndex()]), "gold", "play")
    left = box(column(*figures, row(picker, go, grow=0), None, gap=8))
    left.setFixedWidth(theme.px(450))
    chart = IncomeChart(board, found)
    chart.setMinimumHeight(280)
    count = counted(games, "game") + " each way" * bool(found[1:])
    if games < run.games:
        count = f"Stopped after {count}, of {run.games}. {run.failure}".strip()
    body: list[Part] = [titled("Balance study", "chart"), note(f"{subject} {count.rstrip('.')}.")]
    if found[1:]:
        body.append(label(verdict(*found), 19, theme.GOLD, 600))
    body += [row(left, chart, gap=18, grow=1), label(" ".join(small_print(found, run.terms)), 14)]
    if uses := [
        row(label(f"{use.title}:", 14, weight=600, wrap=False), note(use.text(games)), grow=1)
        for use in found[0].uses.values()
    ]:
        body.append(column(heading("How often each rule was used"), *uses, gap=2))
    return body
