"""The page for both move phases: what is in hand, and what has been ordered."""

from collections.abc import Hashable
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QHBoxLayout, QWidget

from desktop import theme
from desktop.board.picture import Counter
from desktop.board.tools.captions import airlift_hint
from desktop.controller.counters import tally_counters
from desktop.controller.hand import Hand
from desktop.controller.homecoming import flights_home
from desktop.controller.signs import briefing
from desktop.panels.body import Kept
from desktop.panels.desk import (
    Desk,
    done_button,
    holding_lines,
    notices,
    offer_buttons,
    orders_for,
    take_back_button,
)
from desktop.panels.page import Clickable, Page, counter_icon, long_button, section
from desktop.panels.stepper import Stepper
from desktop.panels.strips import counter_strip
from desktop.panels.widgets import (
    Button,
    Part,
    card,
    column,
    divider,
    heading,
    icon,
    label,
    note,
    row,
)
from rules.engine import turn
from rules.engine.actions import Fight, Move
from rules.engine.combat import forces
from rules.engine.combat.casualties import distinction
from rules.engine.combat.fire import beaches_of, bombarding
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.engine.words import describe

HINTS = (
    "Drag a counter to move its stack.",
    "Click counters to pick a mixed group, then drag it or click where it goes.",
    "The wheel sets how many. A right-click picks one, or sets a waypoint.",
    "Drag troops straight to a coast: they board, sail and land.",
)


def moves_page(desk: Desk, hand: Hand, kept: Kept) -> Page:
    pos = desk.session.pos
    title = "Plan your attacks" if pos.attacking else "Regroup and land"
    phase = turn.current_phase(pos)
    page = Page(phase.name, title, primary=done_button(desk))
    orders = _orders(desk, kept)
    guide: list[Part] = [label(phase.guide, 14, theme.GOLD)] if phase.guide and not hand else []
    if pos.attacking and not hand and len(pos.state.turn) == 1:
        guide += holding_lines(pos, pos.state.turn[0])
    page.body = [*guide, *_in_hand(desk, hand), *offer_buttons(desk), *notices(desk)]
    page.body += [] if hand else _fly_home(desk)
    page.body += [*desk.odds.detail(), *orders]
    if not orders and not hand:
        hints = [*HINTS, *airlift_hint(pos, pos.active_units())]
        page.body += section("How to move", [note(hint) for hint in hints])
    return page


def _fly_home(desk: Desk) -> list[Part]:
    pos = desk.session.pos
    if not (orders := flights_home(pos)):
        return []
    planes = pos.find(id for moves in orders for move in moves for id in move.units)
    homes = {move.path[-1] for moves in orders for move in moves}
    where = "where they took off" if len(homes) > 1 else pos.name(homes.pop())
    text = f"Fly {describe(pos, planes)} back to {where}"
    return [long_button(text, partial(desk.session.play, orders), "gold")]


def _in_hand(desk: Desk, hand: Hand) -> list[Part]:
    if not hand or not hand.space:
        return []
    name = heading(
        f"From {desk.session.pos.name(hand.space).removesuffix(' Sea Zone')}", theme.GOLD
    )
    name.setMinimumWidth(1)
    close = Button("", hand.clear, "quiet", "close")
    close.setToolTip("Put them down")
    close.setAccessibleName("Put them down")
    rows = [_stack_row(hand, counter) for counter in hand.movable()]
    pos = desk.session.pos
    hints = ["Click a lit space, or drag them there.", *airlift_hint(pos, pos.units(hand.space))]
    return [card(row(name, close, grow=0), *rows, *map(note, hints))]


def _stack_row(hand: Hand, counter: Counter) -> Part:
    stepper = Stepper(f"Move {counter.name}", hand.count(counter), counter.ready)
    stepper.picked.connect(lambda count: hand.set((counter, count)))
    shown = replace(counter, count=counter.ready, ready=0, fixture=False)
    cargo = [replace(c, ready=0, spent=False) for c in counter.cargo]
    load = [counter_strip(cargo, 16)] if cargo else []
    return row(counter_icon(shown), column(stepper, *load, gap=2), gap=4, grow=1)


def _orders(desk: Desk, kept: Kept) -> list[Part]:
    pos = desk.session.pos

    def facts(index: int) -> Hashable:
        """An order's row shows what was done, and its units as they are now."""
        entry = desk.session.game.history[index]
        units = pos.find(id for move in _moves(desk, index) for id in move.units)
        said = *(e.text for e in entry.events), *(distinction(pos, u) for u in units[:1])
        return pos.rules, index, repr(entry.actions), said, *units

    def order_card(index: int) -> QWidget:
        return Clickable(_order_row(desk, index, True), "Move", partial(_reveal, desk, index))

    attacks: list[Part] = []
    listed: set[int] = set()
    for fight in forces.planned(pos) if pos.attacking else ():
        attackers = _attackers(pos, fight)
        entries = orders_for(desk, {unit.id for unit in attackers})
        listed.update(entries)
        sides = *attackers, *forces.defenders(pos, fight)
        words = forces.title(pos, fight), *_notes(pos, fight)
        shown = pos.rules, fight, sides, words, desk.odds.has_chip(fight), *map(facts, entries)
        attacks.append(attack := kept(shown, partial(fight_card, desk, fight, entries)))
        desk.odds.renew_chip(attack, fight)
    others = [
        kept(facts(index), partial(order_card, index))
        for index in reversed(desk.session.game.orders())
        if index not in listed
    ]
    return section("Planned attacks", attacks) + section("Moves", others)


def _attackers(pos: Position, fight: Fight) -> list[Unit]:
    return forces.attackers(pos, fight) + forces.waiting_to_land(pos, fight)


def fight_notes(pos: Position, fight: Fight) -> list[Part]:
    """What rules and landings from the sea bring to a battle."""
    return [label(line, 14, colour) for line, colour in _notes(pos, fight)]


def _notes(pos: Position, fight: Fight) -> list[tuple[str, str]]:
    rules = [(line, theme.GOLD) for line in briefing(pos, _attackers(pos, fight), fight.space)]
    return rules + [(line, theme.MUTED) for line in _landing_notes(pos, fight)]


def _landing_notes(pos: Position, fight: Fight) -> list[str]:
    if fight.mission or not (zones := beaches_of(pos, fight)):
        return []
    guns = bombarding(pos, pos.on_turn(fight.power), zones)
    support = [f"Bombardment by {describe(pos, guns)}."] if guns else []
    return [*support, "After a landing, troops can't retreat."]


def fight_lines(pos: Position, fight: Fight, *beside: Part) -> list[Part]:
    """A battle to come: its title, with something `beside` it, and both sides' units."""
    title = label(forces.title(pos, fight), 15, weight=600)
    lines: list[Part] = [row(icon("raid" if fight.mission else "battle"), title, *beside, grow=1)]
    lines.append(counter_strip(tally_counters(pos, _attackers(pos, fight))))
    if defenders := forces.defenders(pos, fight):
        lines.append(
            row(note("against", wrap=False), counter_strip(tally_counters(pos, defenders)))
        )
    return lines + fight_notes(pos, fight)


def fight_card(
    desk: Desk, fight: Fight, entries: list[int], pressed: partial[None] | None = None
) -> QWidget:
    """`entries` are the orders that the battle comes from."""
    pos = desk.session.pos
    title = forces.title(pos, fight)
    buttons = [take_back_button(desk, entries, title)] if entries else []
    lines = fight_lines(pos, fight, *desk.odds.chip(fight), *buttons)
    if len(entries) > 1:
        lines += [divider(), *(_order_row(desk, index, False) for index in entries)]
    return Clickable(column(*lines, gap=4), title, pressed or partial(desk.odds.look_at, fight))


def _moves(desk: Desk, index: int) -> list[Move]:
    return [a for a in desk.session.game.history[index].actions if isinstance(a, Move)]


def _reveal(desk: Desk, index: int) -> None:
    if spaces := [space for move in _moves(desk, index) for space in move.path]:
        desk.view.reveal(spaces)


def _order_row(desk: Desk, index: int, whole: bool) -> QHBoxLayout:
    pos, moves = desk.session.pos, _moves(desk, index)
    events = desk.session.game.history[index].events
    if not moves:  # a rule's offer, such as ceding land
        text = events[0].text
        return row(label(text, 14), take_back_button(desk, [index], text), grow=0)
    start, end = pos.name(moves[0].path[0]), pos.name(moves[0].path[-1])
    units = pos.find(id for move in moves for id in move.units)
    text = f"{start} › {end}" if whole else f"{describe(pos, units)} from {start}"
    lines: list[Part] = [label(text, 14) if whole else note(text)]
    lines += [counter_strip(tally_counters(pos, units), 20)] if whole else []
    if doing := distinction(pos, units[0]) if units and moves[0].mission else "":
        lines.append(note(doing.capitalize()))
    lines += [label(event.text, 13, theme.GOLD) for event in events if event.money]
    return row(column(*lines, gap=3), take_back_button(desk, [index], text), grow=0)
