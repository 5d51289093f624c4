"""Ending a phase legally when the plan has left something unfinished, however badly."""

from collections.abc import Iterator
from contextlib import suppress

from rules.computer.draft import Draft, Entry
from rules.engine import placement, turn
from rules.engine.actions import EndPhase, Place, Refused, Use
from rules.engine.movement import plans
from rules.engine.position import Position
from rules.engine.purchase import waiting
from rules.engine.state import COMBAT_MOVE, NONCOMBAT_MOVE, PLACE

MOST_REPAIRS = 200


def end_somehow(draft: Draft) -> None:
    """Put right what is in the way, or else give up the orders and do so from the start."""
    if not _repaired(draft):
        draft.start_again()
        if not _repaired(draft):
            draft.start_again()


def _repaired(draft: Draft) -> bool:
    for _ in range(MOST_REPAIRS):
        if draft.stopped or draft.do(EndPhase()):
            return True
        if not any(_helps(draft, entry) for entry in _remedies(draft.pos)):
            break
    return False


def _trouble(pos: Position) -> tuple[int, int]:
    notices = sum(1 + len(notice.units) for notice in turn.unfinished(pos))
    return sum(waiting(pos, power).total() for power in pos.state.turn), notices


def _helps(draft: Draft, entry: Entry) -> bool:
    mark, before = draft.mark(), _trouble(draft.pos)
    if draft.do(*entry) and (draft.stopped or _trouble(draft.pos) < before):
        return True
    draft.back_to(mark)
    return False


def _remedies(pos: Position) -> Iterator[Entry]:
    if pos.state.phase == PLACE:
        for power in pos.state.turn:
            for kind in waiting(pos, power):
                for site in placement.sites_for(pos, power, kind):
                    yield (Place(site, {kind: 1}, power),)
    if pos.state.phase in (COMBAT_MOVE, NONCOMBAT_MOVE):
        named = {id for notice in turn.unfinished(pos) for id in notice.units}
        units = [u for u in pos.active_units() if u.id in named or pos.kind(u).domain != "land"]
        for unit in sorted(units, key=lambda unit: unit.id not in named):
            for space in sorted(plans.destinations(pos, [unit])):
                with suppress(Refused):
                    yield tuple(plans.plan(pos, [unit], space).moves)
    for offer in turn.offers(pos):
        yield (Use(offer.id, offer.space, offer.detail),)
