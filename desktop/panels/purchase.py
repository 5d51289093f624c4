"""The page for research and buying."""

from bisect import bisect
from collections import Counter
from functools import partial

from desktop import theme
from desktop.controller.citations import cite
from desktop.controller.counters import sample_counter
from desktop.controller.figures import changes, price_change
from desktop.controller.phases import in_the_shop
from desktop.controller.shared_turn import for_sale
from desktop.panels.body import Kept
from desktop.panels.desk import Desk, done_button, holding_lines, offer_buttons
from desktop.panels.factories import factory_section
from desktop.panels.page import Page
from desktop.panels.purses import name_the_purse, next_purse, purse_tabs
from desktop.panels.research import research_button
from desktop.panels.strips import dice_strip
from desktop.panels.wares import Ware, WareRow
from desktop.panels.widgets import (
    Button,
    Part,
    label,
    note,
    row,
)
from rules.engine.actions import Buy, Use
from rules.engine.factories import UNLIMITED, factories
from rules.engine.output import placeable, quotas
from rules.engine.placement import unplaceable
from rules.engine.position import Position, remembered
from rules.engine.purchase import affordable, extra_cost, purchase_bar, till, waiting
from rules.engine.referee import vetoed
from rules.engine.state import PURCHASE, RESEARCH, Unit
from rules.engine.turn import stages as turn_stages
from rules.engine.units import UnitKind
from rules.engine.words import tally


def purchase_page(desk: Desk, kept: Kept) -> Page:
    session = desk.session
    pos = in_the_shop(session.pos)
    stages = turn_stages(session.pos)
    name = "Research & purchase" if RESEARCH in stages else stages[session.pos.state.phase]
    page = Page(name, "")
    page.primary = done_button(desk, named="" if pos.state.bought else "Buy no units, and go on")
    if pos.state.phase != PURCHASE:  # ending research leads elsewhere
        pos = session.pos
    power = session.spender.power
    if len(pos.state.turn) > 1:
        page.caption = f"{name} · {pos.power_name(power)}"
    if following := session.spender.next_up(session.game):
        text = f"Next: {pos.power_name(following)}"
        page.primary = Button(text, partial(session.turn_to, following), "primary")
    page.primary = next_purse(desk, pos, power) or page.primary
    page.body += offer_buttons(desk, pos, power)
    page.pinned += [label(notice.text, 14, theme.DANGER) for notice in unplaceable(pos)]
    if not pos.has_capital(power):
        page.title = "No capital"
        page.body.append(note(f"{pos.power_name(power)} can't buy without its capital."))
        return page
    name_the_purse(page, pos, power)
    if (payer := pos.treasury(power)) != power and payer in pos.state.turn:
        page.body.append(note(f"{pos.power_name(payer)} pays for these."))
    page.body += holding_lines(pos, power)
    if not for_sale(pos, power) and (bar := purchase_bar(pos, power, next(iter(pos.rules.kinds)))):
        page.body.append(note(bar.reason))
        return page
    page.aside = "attack / defence / move"
    page.pinned += purse_tabs(desk, pos, power)
    page.body += _last_roll(desk)
    kinds = sorted(_shelved(pos), key=lambda kind: bool(purchase_bar(pos, power, kind)))
    page.body += [part for kind in kinds for part in _unit_row(desk, pos, power, kind, kept)]
    if quotas(pos, power):
        page.body += factory_section(pos, power)
    else:
        page.pinned += _room(pos, power)
    page.pinned += research_button(desk, power)
    return page


def _shelved(pos: Position) -> list[str]:
    """Land, air, sea and buildings, with each special unit after the one that it is a kind of."""
    kinds, order = pos.rules.kinds, list(pos.rules.kinds)

    def place(id: str) -> tuple[bool, int, int]:
        kind = kinds[id]
        family = kind.placed_as or kind.kind_of or id
        return kind.fixture, ("land", "air", "sea").index(kind.domain), order.index(family)

    return sorted((id for id in order if not kinds[id].replaced_by), key=place)


def _buyers_note(pos: Position, kind: UnitKind) -> str:
    """A special ship may differ from the usual one only in what it holds."""
    kinds, holds = pos.rules.kinds, ""
    if kind.kind_of and kind.loads != kinds[kind.kind_of].loads:
        loads = (tally(pos, dict(load)) for load in kind.loads)
        holds = f"Holds {', or '.join(loads) or 'nothing'}"
    return " · ".join(filter(None, [holds, kind.note]))


def _last_roll(desk: Desk) -> list[Part]:
    """What came of an offer that took a die, such as a repair."""
    history = desk.session.game.history
    if not (history and history[-1].rolled and isinstance(history[-1].actions[-1], Use)):
        return []
    return [
        row(*([dice_strip(e.dice)] if e.dice else []), note(e.text))
        for e in history[-1].events
        if e.kind not in ("phase", "research", "technology")  # research has a sheet of its own
    ]


def _room(pos: Position, power: str) -> list[Part]:
    """Nothing is said of factories while a rule lets units be placed without them."""
    limits = factories(pos, power)
    if not all(any(pos.kind(unit).factory for unit in pos.units(site)) for site in limits):
        return []
    room = "any number" if UNLIMITED in limits.values() else str(sum(limits.values()))
    return [note(f"Bought {waiting(pos, power).total()}. Factories can place {room}.")]


def _room_note(pos: Position, power: str, kind: str, most: int) -> tuple[str, str]:
    """Words and their colour, if the factories could not place all that the cash would buy."""
    bought = waiting(pos, power)
    most += bought[kind] - till(pos, power).bought.get(kind, 0)  # with another purse's
    others = _placeable(pos, power, *(bought - Counter({kind: bought[kind]})).items())
    room = _placeable(pos, power, *(bought | Counter({kind: most})).items()) - others
    if room >= most:
        return "", theme.FAINT
    colour = theme.DANGER if bought[kind] > room else theme.FAINT
    return f"room for {room}" if room else "no room", colour


@remembered
def _placeable(pos: Position, power: str, *units: tuple[str, int]) -> int:
    return (placeable(pos, power, Counter(dict(units))) or Counter()).total()


def _unit_row(desk: Desk, pos: Position, power: str, kind: str, kept: Kept) -> list[Part]:
    facts, unit = pos.rules.kinds[kind], Unit("", kind, power, "")
    bar = purchase_bar(pos, power, kind)
    # Another power's special unit, or one that the edition itself does not sell to this power.
    if bar and (facts.kind_of or any(rule.id == bar.rule for rule in pos.rules.printed)):
        return []
    count = till(pos, power).bought.get(kind, 0)
    amounts = range(1, 1 if bar else affordable(pos, power, kind) + 1)
    most = count + bisect(amounts, False, key=lambda n: bool(vetoed(pos, Buy({kind: n}, power))))
    values = f"{pos.hits_on(unit, 'attack')}/{pos.hits_on(unit, 'defend')}/{pos.movement(unit)}"
    room, room_colour = _room_note(pos, power, kind, most)
    ware = Ware(
        sample_counter(pos, power, kind, 0),
        facts.plural,
        "" if facts.fixture else values,
        extra_cost(pos, power, {kind: 1}),
        bool(most),
        room_colour,
        f"Barred: {cite(pos, bar.rule)}" if bar else "",
        " · ".join(price_change(pos, power, kind) + changes(pos, unit)),
        _buyers_note(pos, facts),
    )
    buy = partial(desk.session.set_purchase, power, kind)
    made = kept((pos.rules, kind, ware), partial(WareRow, ware, buy))
    made.set_counts(count, most, room)
    return [made]
