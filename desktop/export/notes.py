"""What goes under the board. Each fills a column from `top` down, and returns where it ended."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from desktop.board.arrows import ArrowShape
from desktop.board.chart import Chart
from desktop.board.faces import MarkFace
from desktop.board.names import NameFace
from desktop.board.picture import Picture
from desktop.controller.counters import sample_counter, title_of
from desktop.export.keys import Symbol, board_keys
from desktop.export.page import RIGHT, Page, flowed, width_of, wrapped
from rules.engine import turn
from rules.engine.hooks import Rule
from rules.engine.position import Position
from rules.engine.words import describe

ROW = 27
LINE = 20
SYMBOL = 52  # the room for a legend's symbol
ARROWS = {"attack": "Attack", "move": "Move", "air": "Flight"}
_MARKS = {"battle": "Battle", "raid": "Raid", "warning": "Needs attention"}


def holdings(pos: Position, power: str) -> dict[str, int]:
    units = pos.forces(power)
    return {
        "Income": 0 if pos.board.powers[power].sits_out else turn.income(pos, power),
        "Cash": pos.cash(power),
        "Territories": sum(owner == power for owner in pos.land().values()),
        "Units": len(units),
        "Unit value": sum(pos.kind(unit).cost for unit in units),
    }


def income(page: Page, pos: Position, left: float, top: float, width: float) -> float:
    figures = {power: holdings(pos, power) for power in pos.board.powers}
    titles = list(next(iter(figures.values())))
    step = width * 0.135
    edges = [left + width - 8 - step * index for index in reversed(range(len(titles)))]
    page.heading(left, top, "Powers")
    for edge, title in zip(edges, titles, strict=True):
        page.text(edge, top, title, 13, 500, page.inks.muted, RIGHT)
    y = top - 2
    for side in dict.fromkeys(map(pos.side, figures)):
        members = [power for power in figures if pos.side(power) == side]
        for power in members:
            y += ROW
            page.fill(QRectF(left, y - 10, 5, 20), page.theme.land(power))
            page.emblem(left + 11, y, 20, power)
            page.text(left + 39, y, pos.power_name(power), 15, 500, room=edges[0] - left - 72)
            for edge, title in zip(edges, titles, strict=True):
                page.text(edge, y, str(figures[power][title]), 16, 500, align=RIGHT)
        y += ROW
        page.fill(QRectF(left, y - 12, width, 24), page.inks.stripe)
        page.text(left + 39, y, side.title(), 15, 700, room=edges[0] - left - 72)
        for edge, title in zip(edges, titles, strict=True):
            # Powers that share a treasury must not count it twice.
            counted = {pos.treasury(p) for p in members} if title == "Cash" else members
            page.text(edge, y, str(sum(figures[p][title] for p in counted)), 16, 700, align=RIGHT)
    return y + 12


def legend(
    page: Page,
    chart: Chart,
    pos: Position,
    picture: Picture,
    power: str,
    left: float,
    top: float,
    width: float,
) -> float:
    def swatch(colour: str, x: float, y: float) -> None:
        page.fill(QRectF(x, y - 9, 28, 18), page.inks.line)
        page.fill(QRectF(x + 1, y - 8, 26, 16), colour)

    def unit(kind: str, x: float, y: float) -> None:
        sample = sample_counter(pos, power, kind, 0)
        page.counter(x, y, replace(sample, fixture=pos.rules.kinds[kind].fixture))

    def face(look: NameFace | MarkFace, x: float, y: float) -> None:
        page.add(lambda painter: look.draw(painter, QRectF(x + 3, y - 11, 22, 22)))

    def value(capital: bool, x: float, y: float) -> None:
        face(NameFace((" ",), "left", 3, capital, None, False, page.inks.text, None), x + 2, y)

    def arrow(style: str, x: float, y: float) -> None:
        shape = ArrowShape(style, tuple(complex(x + step, y) for step in range(0, 44, 4)), 17)
        page.add(shape.draw)

    barred, spaces = pos.board.groups.get("impassable", ()), pos.board.spaces.items()
    neutrals = any(not (s.sea or id in barred or id in picture.owners) for id, s in spaces)
    present = {unit.kind for unit in pos.all_units()}
    styles = {each.style for each in picture.arrows}
    keys: list[tuple[str, Symbol]] = [
        *((pos.power_name(p), partial(swatch, page.theme.land(p))) for p in pos.board.powers),
        *[("Neutral", partial(swatch, page.theme.neutral[0]))] * neutrals,
        *[("Impassable", partial(swatch, page.theme.impassable[0]))] * bool(barred),
        *((title_of(pos, k), partial(unit, k)) for k in pos.rules.kinds if k in present),
        ("Territory's income", partial(value, False)),
        ("Capital", partial(value, True)),
        *board_keys(page, chart, picture),
        *((name, partial(arrow, style)) for style, name in ARROWS.items() if style in styles),
        *{_MARKS[m.style]: partial(face, MarkFace(m.style)) for m in picture.marks}.items(),
    ]
    page.heading(left, top, "Legend")
    widest = SYMBOL + max(width_of(name, 15) for name, _ in keys) + 14
    rows = ceil(len(keys) / max(width // widest, 1))
    step = width / ceil(len(keys) / rows)
    for index, (name, symbol) in enumerate(keys):
        x, y = left + index // rows * step, top - 2 + (index % rows + 1) * ROW
        symbol(x, y)
        page.text(x + SYMBOL, y, name, room=step - SYMBOL)
    return top + 10 + rows * ROW


def crowds(
    page: Page, pos: Position, spaces: Sequence[str], left: float, top: float, width: float
) -> float:
    """A picture can't be hovered over, so it spells out what is behind each + chip."""
    lines = []
    for space in spaces:
        forces = {p: [u for u in pos.units(space) if u.owner == p] for p in pos.board.powers}
        told = (f"{describe(pos, us)} ({pos.power_name(p)})" for p, us in forces.items() if us)
        lines += wrapped(f"{pos.name(space)}: {'; '.join(told)}", width, 14)
    page.heading(left, top, "Crowded spaces")
    for index, line in enumerate(lines, 1):
        page.text(left, top + 2 + index * LINE, line, 14, room=width)
    return top + 12 + len(lines) * LINE


def rule_names(pos: Position) -> list[str]:
    """The house rules, each with the options that were changed."""

    def named(rule: Rule) -> str:
        changed = []
        for option in rule.options:
            if (value := rule.option[option.id]) != option.default:
                shown = ("yes" if value else "no") if isinstance(option.default, bool) else value
                changed.append(f"{option.label}: {shown}")
        return f"{rule.title} ({'; '.join(changed)})" if changed else rule.title

    return [named(rule) for rule in pos.rules.optional]


def rules(page: Page, pos: Position, left: float, top: float, width: float) -> float:
    names = rule_names(pos) or ["No house rules"]
    known = (
        f"{pos.power_name(power)}: {', '.join(pos.rules.technologies[id].name for id in ids)}"
        for power, ids in pos.state.technologies.items()
        if ids
    )
    page.heading(left, top, "Rules in force")
    phrases = [f"{name} ·" for name in (pos.board.name, *names[:-1])] + names[-1:]
    lines = [line for text in known for line in wrapped(text, width, 15)]
    for line in flowed(phrases, width, 15) + lines:
        top += LINE + 2
        page.text(left, top, line, room=width)
    return top + 10
