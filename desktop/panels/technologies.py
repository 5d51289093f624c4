"""The technologies on the research sheet: a table to roll on, or a list to buy from."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from desktop import theme
from desktop.panels.widgets import Button, Part, card, column, heading, icon, label, note, row
from rules.engine import turn
from rules.engine.actions import Use
from rules.engine.dice import SIDES
from rules.engine.position import Position
from rules.engine.research import TWO_DICE, Row, effect_of, held, table


def _standing(pos: Position, power: str, choices: tuple[str, ...]) -> tuple[str, bool]:
    """What to say beside a result's name, and whether it would bring nothing."""
    known = pos.rules.technologies
    if all(pos.knows(power, id) for id in choices):
        return "Yours", True
    if all(held(pos, power, id) for id in choices):
        return "Counts as held", True
    needed = None if choices[1:] else known[choices[0]].requires
    if needed and not held(pos, power, needed):
        return f"Needs {known[needed].name}", False
    return "", False


def _result(pos: Position, power: str, entry: Row) -> Part:
    standing, spent = _standing(pos, power, entry.entry.choices)
    face = label(str(entry.faces[-1][0]), 15, theme.MUTED, 600, wrap=False)
    face.setFixedWidth(20 if entry.entry.category == TWO_DICE else 12)
    name = label(entry.name, 15, theme.MUTED if spent else theme.TEXT, 600, wrap=False)
    top = row(face, name, label(standing, 13, theme.GOLD), gap=6, grow=2)
    effect = label(entry.effect, 13, theme.FAINT if spent else theme.MUTED)
    return column(top, row(face.width() + 6, effect, gap=0), gap=0)


def table_columns(pos: Position, power: str) -> list[Part]:
    """A column for each result of the first die. A list for two dice takes two."""
    rows = table(pos)
    lettered = len({entry.entry.category for entry in rows}) > 1
    columns: list[Part] = []
    for _, group in groupby(rows, lambda entry: entry.faces[:-1]):
        entries = list(group)
        first, head = entries[0], []
        if first.entry.category == TWO_DICE:
            head.append("Total of two dice")
        elif lettered:
            more = ", continued" * (first.entry.roll > SIDES)
            head.append(f"Category {first.entry.category}{more}")
        if first.faces[1:]:
            head.append(f"first die {first.roll.partition(',')[0]}")
        for start in range(0, len(entries), SIDES):
            title = [heading("" if start else " · ".join(head), theme.GOLD)] if head else []
            results = (_result(pos, power, entry) for entry in entries[start : start + SIDES])
            columns.append(column(*title, *results, None, gap=6))
    return columns


def for_sale(pos: Position, power: str, buy: Callable[[Use], None]) -> list[Part]:
    """A card for each technology, with the button of any offer that sells it."""
    offers = {offer.id: offer for offer in turn.offers(pos)}
    cards: list[Part] = []
    for id, technology in pos.rules.technologies.items():
        standing, owned = _standing(pos, power, (id,))
        if offer := offers.get(id):
            button = Button(offer.label, partial(buy, Use(id)), "gold", offer.icon)
            button.setAccessibleName(f"Buy {technology.name}")
            side: list[Part] = [button]
        elif owned:
            side = [icon("check"), label(standing, 15, theme.GOLD, 600, wrap=False)]
        else:
            side = [note(standing or "Not now", wrap=False)]
        name = label(technology.name, 15, weight=600)
        words = column(name, label(effect_of(technology), 13, theme.MUTED), gap=0)
        cards.append(card(row(words, *side, grow=0)))
    return cards
