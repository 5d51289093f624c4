"""The sheets for research: the technology table, and what the dice brought."""

from functools import partial
from itertools import groupby

from desktop import theme
from desktop.controller.reports import events_since
from desktop.panels.page import Desk
from desktop.panels.sheet import titled
from desktop.panels.stepper import Stepper
from desktop.panels.strips import dice_strip
from desktop.panels.widgets import Button, Part, column, divider, heading, label, note, row
from rules.engine.actions import Research
from rules.engine.dice import SIDES
from rules.engine.events import Event
from rules.engine.position import Position
from rules.engine.purchase import waiting
from rules.engine.research import DIE_PRICE, Row, held, table, undiscovered
from rules.engine.state import RESEARCH

LIST_WIDTH = 320
NARROWEST = 560


def research_button(desk: Desk, power: str) -> list[Part]:
    pos = desk.session.pos
    if power in pos.state.researched:
        return [Button("Research results", partial(_show_results, desk), glyph="flask")]
    if not undiscovered(pos, power):
        return []
    text = f"Research: {DIE_PRICE} IPCs a die"
    button = Button(text, partial(_offer_research, desk, power), glyph="flask")
    if pos.state.phase == RESEARCH:
        button.setEnabled(pos.cash(power) >= DIE_PRICE)
    else:
        button.setEnabled(desk.session.before_purchase() is not None)
    return [button]


def _standing(pos: Position, power: str, entry: Row) -> tuple[str, bool]:
    """What to say beside a result's name, and whether it would be rolled again."""
    technology = entry.technology
    if technology and pos.knows(power, technology.id):
        return "Yours", True
    if all(held(pos, power, id) for id in entry.entry.choices):
        return "Counts as held", True
    if technology and (needed := technology.requires) and not held(pos, power, needed):
        return f"Needs {pos.rules.technologies[needed].name}", False
    return "", False


def _result(pos: Position, power: str, entry: Row) -> Part:
    standing, spent = _standing(pos, power, entry)
    face = label(str(entry.faces[-1][0]), 15, theme.MUTED, 600, wrap=False)
    face.setFixedWidth(12)
    name = label(entry.name, 15, theme.MUTED if spent else theme.TEXT, 600, wrap=False)
    top = row(face, name, label(standing, 13, theme.GOLD), gap=6, grow=2)
    effect = label(entry.effect, 13, theme.FAINT if spent else theme.MUTED)
    return column(top, row(18, effect, gap=0), gap=0)


def _lists(pos: Position, power: str) -> list[Part]:
    """A column for each result of the first die."""
    rows = table(pos)
    lettered = len({entry.entry.category for entry in rows}) > 1
    lists: list[Part] = []
    for _, group in groupby(rows, lambda entry: entry.faces[:-1]):
        entries = list(group)
        first, head = entries[0], []
        if lettered:
            more = ", continued" * (first.entry.roll > SIDES)
            head.append(f"Category {first.entry.category}{more}")
        if first.faces[1:]:
            head.append(f"first die {first.roll.partition(',')[0]}")
        title = [heading(" · ".join(head), theme.GOLD)] if head else []
        lists.append(column(*title, *(_result(pos, power, e) for e in entries), None, gap=6))
    return lists


def _offer_research(desk: Desk, power: str) -> None:
    session = desk.session
    pos = session.before_purchase() or session.pos
    most = pos.cash(power) // DIE_PRICE
    if not most:
        desk.sheets.tell("Not enough cash", f"A research die costs {DIE_PRICE} IPCs.")
        return
    stepper, odds = Stepper("Research dice", 1, most, least=1), label("", colour=theme.GOLD)

    def show_odds(dice: int) -> None:
        chance = 1 - (1 - 1 / SIDES) ** dice
        odds.setText(f"{dice * DIE_PRICE} IPCs, for a {chance:.0%} chance of a breakthrough")

    def roll_dice() -> None:
        session.back_to_research()
        if session.do(Research(stepper.value, power)):
            _show_results(desk)

    stepper.picked.connect(show_odds)
    show_odds(1)
    body = [titled("Research", "flask"), row(label("Dice", wrap=False), stepper), odds]
    if waiting(session.pos, power):
        body.append(note("Research comes first, so what you have bought goes back."))
    lists = _lists(pos, power)
    abreast = row(*lists, gap=18)
    for index in range(len(lists)):
        abreast.setStretch(index, 1)
    how = "Each 6 is a breakthrough, rolled on this table. A result that is held is rolled again."
    body += [divider(), note(how), abreast]
    width = max(LIST_WIDTH * len(lists) + 52, NARROWEST)
    desk.sheets.show(body, [("Not now", None), ("Roll", roll_dice)], width)


def _roll(event: Event) -> Part:
    """One roll on the table, beside what came of it."""
    found = event.kind == "technology"
    text = label(event.text, 17, theme.GOLD, 500) if found else note(event.text)
    if not event.dice:
        return text
    dice = dice_strip(event.dice, 26, bright_from=1 if found else SIDES + 1)
    dice.setFixedWidth(31 * len(event.dice))
    return row(dice, text, grow=1)


def _show_results(desk: Desk) -> None:
    events = events_since(desk.session.game, "turn")
    found = any(event.kind == "technology" for event in events)
    body = [titled("Breakthrough!" if found else "No breakthrough", "flask")]
    for event in events:
        if event.kind == "research" and event.money:  # the dice that were paid for
            body += [dice_strip(event.dice, 36, bright_from=SIDES), note(event.text)]
        elif event.kind in ("research", "technology"):
            body.append(_roll(event))
    onward = "Make your choice" if desk.session.pos.state.decision else "On to buying"
    desk.sheets.show(body, [(onward, None)], 520)
