"""Why a unit may not set out, go on, or enter a space (C3, C4, C12)."""

from rules.engine.actions import Refused
from rules.engine.hooks import Rule
from rules.engine.movement.distances import free_borders
from rules.engine.movement.shortcuts import (
    last_steps_now,
    link_bar,
    link_between,
)
from rules.engine.position import Position
from rules.engine.state import BOARDED, CAPTURED, FINISHED, FOUGHT, Unit
from rules.engine.words import the


def held_back(pos: Position, unit: Unit) -> Refused | None:
    for rule in pos.rules.answering[Rule.held_back]:
        if refusal := rule.held_back(pos, unit):
            return refusal
    return None


def halted(pos: Position, unit: Unit) -> Refused | None:
    """Why a unit may not set out from where it stands."""
    kind = pos.kind(unit)
    if not pos.movement(unit):
        return Refused(f"{kind.plural.capitalize()} never move.")
    if refusal := held_back(pos, unit):
        return refusal
    if CAPTURED in unit.marks:
        return Refused(f"A captured {kind.name} can't move until your next turn.", "C11.2")
    if unit.unloaded:
        return Refused(f"{the(pos, unit)} has unloaded, which ends its turn.", "C6.2")
    if FOUGHT in unit.marks and kind.domain != "air":
        return Refused(f"{the(pos, unit)} has fought or fired this turn.", "C12.1")
    if FOUGHT in unit.marks and pos.attacking:
        return Refused(f"{the(pos, unit)} has done its part, and flies home later.", "C3.2")
    if FINISHED in unit.marks or BOARDED in unit.marks:
        return Refused(f"{the(pos, unit)} has already made its move this turn.", "C3.2")
    used_up = pos.moves_left(unit) <= 0 and unit.space not in free_borders(pos)
    if used_up and unit.space not in last_steps_now(pos, unit):
        return Refused(f"{the(pos, unit)} has no movement left.")
    return must_stop(pos, unit, unit.space) if unit.route else None


def slips_past(pos: Position, unit: Unit) -> bool:
    rules = pos.rules.answering[Rule.slips_past]
    return bool(rules) and any(rule.slips_past(pos, unit) for rule in rules)


def lets_by(pos: Position, unit: Unit, space: str) -> bool:
    """Whether enemies there are no bar to this unit."""
    rules = pos.rules.answering[Rule.unopposed]
    return slips_past(pos, unit) or any(rule.unopposed(pos, unit, space) for rule in rules)


def held_up(pos: Position, unit: Unit, space: str) -> Refused | None:
    for rule in pos.rules.answering[Rule.must_stop]:
        if refusal := rule.must_stop(pos, unit, space):
            return refusal
    return None


def must_stop(pos: Position, unit: Unit, space: str) -> Refused | None:
    """Why a unit that has entered a space goes no further."""
    kind = pos.kind(unit)
    if kind.domain == "air":
        return None
    if (refusal := held_up(pos, unit, space)) or not pos.attacking:
        return refusal
    if pos.contested(unit.owner, space) and not lets_by(pos, unit, space):
        if kind.domain == "sea":
            return Refused(f"Ships must stop and fight in {pos.name(space)}.", "C3.6")
        return Refused(f"Land units must stop in {pos.name(space)}, which is defended.", "C3.3")
    # Combat moves are simultaneous, so land counts as it was when the turn began.
    if kind.domain == "land" and not pos.was_friendly(unit.owner, space):
        if space not in pos.state.held:
            return Refused(f"Land units must stop in neutral {pos.name(space)}.", "C3.3")
        if not kind.blitzes:
            return Refused(f"{the(pos, unit)} can't blitz through {pos.name(space)}.", "C3.4")
    return None


def impassable(pos: Position, space: str) -> Refused | None:
    for rule in pos.rules.answering[Rule.impassable]:
        if refusal := rule.impassable(pos, space):
            return refusal
    return None


def closed_border(pos: Position, unit: Unit, origin: str, space: str) -> Refused | None:
    if refusal := impassable(pos, space):
        return refusal
    for rule in pos.rules.answering[Rule.closed_border]:
        if refusal := rule.closed_border(pos, unit, origin, space):
            return refusal
    return None


def barred(pos: Position, unit: Unit, origin: str, space: str) -> Refused | None:
    """Why a unit may not enter a space from its neighbour in this phase."""
    kind, place = pos.kind(unit), pos.spaces[space]
    if kind.domain == "sea" and not place.sea:
        return Refused("Ships stay at sea.")
    if kind.domain == "land" and place.sea:
        return Refused("Land units need a transport to put to sea.", "C6.1")
    link = link_between(pos, origin, space)
    if refusal := link_bar(pos, unit, link, pos.attacking) if link else impassable(pos, space):
        return refusal
    shut = shut_out(pos, unit, space)
    # Only a rule can make peace, and it gives the better reason.
    return shut if shut and shut.rule else closed_border(pos, unit, origin, space) or shut


def shut_out(pos: Position, unit: Unit, space: str) -> Refused | None:
    kind, place = pos.kind(unit), pos.spaces[space]
    if pos.attacking:
        if kind.fixture and not pos.was_friendly(unit.owner, space):
            return Refused("AA guns never attack, or enter enemy or neutral land.", "C3.5")
        owner = pos.state.owners.get(space) if kind.domain == "land" else None
        if owner and owner not in pos.enemies(unit.owner) and owner not in pos.allies(unit.owner):
            return Refused(f"You are not at war with the owner of {place.name}.")
    elif pos.closed_skies(unit.owner, space) if kind.domain == "air" else pos.neutral(space):
        return Refused(f"Only a combat move may enter or overfly neutral {place.name}.", "C4.1")
    elif kind.domain != "air" and not (
        pos.friendly(unit.owner, space) or lets_by(pos, unit, space)
    ):
        return Refused(f"The enemy holds {place.name}: only a combat move may enter.", "C12.1")
    return None
