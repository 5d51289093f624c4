"""The sheets for research: rolling or paying for it, and what the dice brought."""

from functools import partial

from desktop import theme
from desktop.controller.phases import before_purchase, in_the_shop
from desktop.controller.reports import events_since
from desktop.panels.desk import Desk
from desktop.panels.page import section
from desktop.panels.sheet import titled
from desktop.panels.stepper import Stepper
from desktop.panels.strips import dice_strip
from desktop.panels.technologies import for_sale, table_columns
from desktop.panels.widgets import Button, Part, divider, label, note, row
from rules.engine import turn
from rules.engine.actions import Research, Use
from rules.engine.dice import SIDES
from rules.engine.events import Event
from rules.engine.hooks import Offer
from rules.engine.purchase import waiting
from rules.engine.research import DIE_PRICE, may_research, table, undiscovered
from rules.engine.state import RESEARCH
from rules.engine.words import counted

LIST_WIDTH = 320
NARROWEST = 560


def research_button(desk: Desk, power: str) -> list[Part]:
    pos = desk.session.pos
    if may_research(pos) and pos.rules.technologies and not table(pos):
        return [Button("Buy technologies", partial(_offer_sale, desk, power), glyph="flask")]
    if power in pos.state.researched:
        return [Button("Research results", partial(_show_results, desk), glyph="flask")]
    if not undiscovered(pos, power):
        return [_button(desk, offer) for offer in _other_ways(desk)]
    text = f"Research: {DIE_PRICE} IPCs a die"
    button = Button(text, partial(_offer_research, desk, power), glyph="flask")
    if pos.state.phase == RESEARCH:
        button.setEnabled(pos.cash(power) >= DIE_PRICE)
    else:
        button.setEnabled(before_purchase(desk.session.game) is not None)
    return [button]


def _roll_for(desk: Desk, action: Research | Use) -> None:
    desk.session.back_to_research()
    desk.session.do(action, then=partial(_show_results, desk))


def _other_ways(desk: Desk) -> list[Offer]:
    """What rules offer in the research phase alone, which the shop therefore does not show."""
    session = desk.session
    if not (pos := before_purchase(session.game)):
        return []
    shown = {
        *(offer.id for offer in turn.offers(in_the_shop(session.pos))),
        *pos.rules.technologies,
    }
    return [offer for offer in turn.offers(pos) if offer.id not in shown]


def _button(desk: Desk, offer: Offer) -> Button:
    use = Use(offer.id, offer.space, offer.detail)
    return Button(offer.label, partial(_roll_for, desk, use), "gold", offer.icon)


def _instead(desk: Desk) -> list[Part]:
    """Each with its rule's words, as a click on it spends cash and rolls dice."""
    rules, rows = desk.session.pos.rules, list[Part]()
    for offer in _other_ways(desk):
        words = rules.by_id[rules.step_owners[offer.step.name]].description
        rows.append(row(_button(desk, offer), label(words, 13, theme.MUTED), gap=12, grow=1))
    return section("Or instead", rows)


def _offer_sale(desk: Desk, power: str) -> None:
    session = desk.session

    def buy(use: Use) -> None:
        if session.do(use):
            _offer_sale(desk, power)

    cash = label(f"{counted(session.pos.cash(power), 'IPC')} left", colour=theme.GOLD)
    body = [titled("Technologies", "flask"), cash, *for_sale(session.pos, power, buy)]
    desk.sheets.show(body + _instead(desk), [("Done", None)], NARROWEST + 60)


def _offer_research(desk: Desk, power: str) -> None:
    session = desk.session
    pos = before_purchase(session.game) or session.pos
    most = pos.cash(power) // DIE_PRICE
    if not most:
        desk.sheets.tell("Not enough cash", f"A research die costs {DIE_PRICE} IPCs.")
        return
    stepper, odds = Stepper("Research dice", 1, most, least=1), label("", colour=theme.GOLD)

    def show_odds(dice: int) -> None:
        chance = 1 - (1 - 1 / SIDES) ** dice
        odds.setText(f"{dice * DIE_PRICE} IPCs, for a {chance:.0%} chance of a breakthrough")

    def roll_dice() -> None:
        _roll_for(desk, Research(stepper.value, power))

    stepper.picked.connect(show_odds)
    show_odds(1)
    body = [titled("Research", "flask"), row(label("Dice", wrap=False), stepper), odds]
    if waiting(session.pos, power):
        body.append(note("Research comes first, so what you have bought goes back."))
    lists = table_columns(pos, power)
    abreast = row(*lists, gap=18)
    for index in range(len(lists)):
        abreast.setStretch(index, 1)
    how = "Each 6 is a breakthrough, rolled on this table. A result that is held is rolled again."
    body += [divider(), note(how), abreast, *_instead(desk)]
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
