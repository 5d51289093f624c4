"""The page for both move phases: what is in hand, and what has been ordered."""

from functools import partial

from msgspec.structs import replace

from desktop import theme
from desktop.board.picture import Counter
from desktop.controller.counters import tally_counters
from desktop.controller.hand import Hand
from desktop.panels.page import (
    Clickable,
    Desk,
    Page,
    counter_icon,
    done_button,
    notices,
    offer_buttons,
    section,
    take_back_button,
)
from desktop.panels.stepper import Stepper
from desktop.panels.strips import counter_strip
from desktop.panels.widgets import Button, Part, card, column, heading, icon, label, note, row
from rules.engine import turn
from rules.engine.actions import Fight, Move
from rules.engine.combat import forces

HINTS = (
    "Drag a counter to move its stack.",
    "Click counters to pick a mixed group, then drag it or click where it goes.",
    "The wheel sets how many. A right-click picks one, or sets a waypoint.",
    "Drag troops straight to a coast: they board, sail and land.",
)


def moves_page(desk: Desk, hand: Hand) -> Page:
    pos = desk.session.pos
    title = "Plan your attacks" if pos.attacking else "Regroup and land"
    page = Page(turn.current_phase(pos).name, title, primary=done_button(desk))
    orders = _orders(desk)
    page.body = [*_in_hand(desk, hand), *offer_buttons(desk), *notices(desk), *orders]
    if not orders and not hand:
        page.body += section("How to move", [note(hint) for hint in HINTS])
    return page


def _in_hand(desk: Desk, hand: Hand) -> list[Part]:
    if not hand or not hand.space:
        return []
    name = heading(
        f"From {desk.session.pos.name(hand.space).removesuffix(' Sea Zone')}", theme.GOLD
    )
    name.setMinimumWidth(1)
    close = Button("", hand.clear, "quiet", "close")
    close.setToolTip("Put them down")
    rows = [_stack_row(hand, counter) for counter in hand.movable()]
    return [card(row(name, close, grow=0), *rows, note("Click a lit space, or drag them there."))]


def _stack_row(hand: Hand, counter: Counter) -> Part:
    stepper = Stepper(f"Move {counter.name}", hand.count(counter), counter.ready)
    stepper.picked.connect(lambda count: hand.set((counter, count)))
    shown = replace(counter, count=counter.ready, ready=0, fixture=False)
    cargo = [replace(c, ready=0, spent=False) for c in counter.cargo]
    load = [counter_strip(cargo, 16)] if cargo else []
    return row(counter_icon(shown), column(stepper, *load, gap=2), gap=4, grow=1)


def _orders(desk: Desk) -> list[Part]:
    pos = desk.session.pos
    moves = {
        index: [action for action in entry.actions if isinstance(action, Move)]
        for index, entry in desk.session.game.orders().items()
    }
    attacks: list[Part] = []
    listed: set[int] = set()
    for fight in forces.pending(pos) if pos.attacking else ():
        ids = {
            unit.id for unit in forces.attackers(pos, fight) + forces.waiting_to_land(pos, fight)
        }
        entries = [i for i, made in moves.items() if any(ids & set(move.units) for move in made)]
        listed.update(entries)
        attacks.append(fight_card(desk, fight, entries))
    others = [_order_card(desk, i, made) for i, made in reversed(moves.items()) if i not in listed]
    return section("Planned attacks", attacks) + section("Moves", others)


def fight_card(
    desk: Desk, fight: Fight, entries: list[int], pressed: partial[None] | None = None
) -> Part:
    """A battle to come, with both sides' units. `entries` are the orders that it comes from."""
    pos = desk.session.pos
    title = forces.title(pos, fight)
    top = [icon("raid" if fight.mission else "battle"), label(title, 15, weight=600)]
    buttons = [take_back_button(desk, entries, title)] if entries else []
    attackers = forces.attackers(pos, fight) + forces.waiting_to_land(pos, fight)
    lines: list[Part] = [row(*top, *buttons, grow=1), counter_strip(tally_counters(pos, attackers))]
    if defenders := forces.defenders(pos, fight):
        lines.append(
            row(note("against", wrap=False), counter_strip(tally_counters(pos, defenders)))
        )
    return Clickable(
        column(*lines, gap=4), title, pressed or partial(desk.view.reveal, [fight.space])
    )


def _order_card(desk: Desk, index: int, moves: list[Move]) -> Part:
    pos = desk.session.pos
    start, end = moves[0].path[0], moves[0].path[-1]
    text = f"{pos.name(start)} › {pos.name(end)}".replace(" Sea Zone", " sea")
    units = counter_strip(tally_counters(pos, pos.find(id for m in moves for id in m.units)), 20)
    parts = row(
        column(label(text, 14), units, gap=3), take_back_button(desk, [index], text), grow=0
    )
    return Clickable(parts, text, partial(desk.view.reveal, [start, end]))
