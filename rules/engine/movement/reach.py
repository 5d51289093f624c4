"""Where one unit can go, and why it can't go elsewhere."""

from collections.abc import Iterable, Iterator, Sequence, Set
from itertools import chain, pairwise, product

from rules.engine.actions import Move, Refused
from rules.engine.movement.airfields import NOTHING, needs_deck
from rules.engine.movement.bars import barred, closed_border, halted, held_up, must_stop
from rules.engine.movement.holds import ships_for, wake
from rules.engine.movement.loading import as_move
from rules.engine.movement.missions import missions
from rules.engine.movement.moves import check_travel
from rules.engine.movement.redeploying import redeployment, redeployment_bar
from rules.engine.movement.routes import (
    direct_path,
    legal_voyages,
    routes,
    shores,
    spare_voyages,
    voyages,
)
from rules.engine.movement.transports import check_crossing
from rules.engine.movement.travel import Path
from rules.engine.position import Position
from rules.engine.referee import vetoed
from rules.engine.state import COMBAT_MOVE, FOUGHT, NONCOMBAT_MOVE, Unit

BY_SEA: Path = ()


def afloat(pos: Position, unit: Unit) -> bool:
    return bool(unit.aboard) and pos.kind(unit).domain == "land"


def can_move(pos: Position, unit: Unit) -> bool:
    """Whether a unit has a move left in this phase. A ship that has troops to land does."""
    state = pos.state
    if unit.owner not in state.turn or state.phase not in (COMBAT_MOVE, NONCOMBAT_MOVE):
        return False
    if afloat(pos, unit):
        return not (unit.landing or FOUGHT in unit.marks) and _has_somewhere(pos, unit)
    if halted(pos, unit):
        return any(afloat(pos, cargo) and can_move(pos, cargo) for cargo in pos.cargo(unit))
    return not (pos.attacking and pos.kind(unit).fixture) or _has_somewhere(pos, unit)


def _has_somewhere(pos: Position, unit: Unit) -> bool:
    key = (_has_somewhere, *map(pos.likeness, [unit, *pos.find([unit.aboard or ""])]))
    if key not in pos.memo:
        pos.memo[key] = any(reach(pos, [unit], (), pos.spaces.keys()))
    return bool(pos.memo[key])


def first_legal(
    pos: Position, units: Sequence[Unit], paths: Iterable[Path], mission: str | None
) -> Path | Refused | None:
    """The first legal route, or why the best is illegal; None if there are none."""
    refusal = None
    for path in paths:
        try:
            check_travel(pos, units, path, mission)
            if veto := vetoed(pos, Move(tuple(u.id for u in units), path, mission=mission)):
                raise veto
        except Refused as reason:
            refusal = refusal or reason.with_traceback(None)
        else:
            return path
    return refusal


def reach(
    pos: Position, party: list[Unit], via: Path, among: Set[str]
) -> Iterator[tuple[str, Path]]:
    """Those of these spaces where like units may go, each with the route there or BY_SEA."""
    unit, found = party[0], set()
    if terms := redeployment(pos, unit):
        ends = (end for end in among & terms.spaces if not redeployment_bar(pos, unit, terms, end))
        yield from ((end, (unit.space, end)) for end in ends)
        return
    # Planes that depend on one carrier may be able to go together though none can go alone.
    bound = len(party) > 1 and pos.kind(unit).domain == "air" and needs_deck(pos, unit, NOTHING)
    groups = [[unit], party] if bound else [[unit]]
    able = missions(pos, unit).values()
    for target, paths in ({} if afloat(pos, unit) else routes(pos, unit, via)).items():
        if target not in among:
            continue
        errands = [mission.id for mission in able if not mission.bar(pos, unit, target)]
        for group, mission in product(groups, (None, *errands)):
            if isinstance(path := first_legal(pos, group, paths, mission), tuple):
                found.add(target)
                yield target, path
                break
    # Nothing boards a ship after moving, and no gun does in the combat move.
    may_sail = unit.aboard or not (unit.route or (pos.attacking and pos.kind(unit).fixture))
    if pos.kind(unit).domain == "land" and may_sail:
        for target in (shores(pos, unit, via) - found) & among:
            crossings = chain(
                legal_voyages(pos, unit, target, via), spare_voyages(pos, unit, target, via)
            )
            if any(not vetoed(pos, as_move(crossing)) for crossing in crossings):
                yield target, BY_SEA


def explain(pos: Position, unit: Unit, target: str, via: Path, mission: str | None) -> Refused:
    """Why there is no way: the referee's word on the most obvious one."""
    kind, name = pos.kind(unit), pos.name(target)
    aboard = afloat(pos, unit)
    if not aboard and (refusal := halted(pos, unit)):
        return refusal
    path = None if aboard else direct_path(pos, unit, target, via)
    by_sea = voyages(pos, unit, target, via) if kind.domain == "land" else None
    walks = path and len(path) - 1 <= pos.moves_left(unit)
    ship = "Its transport can't" if aboard else "No transport can"
    no_ship = f"{ship} take the {kind.name} to {name}."
    if kind.domain == "land" and not (by_sea or walks) and (bar := _blockade(pos, unit, target)):
        return Refused(f"{no_ship} {bar.reason}", bar.rule)
    try:
        if by_sea and not walks:
            check_crossing(pos, min(by_sea, key=lambda v: v.ship.owner != unit.owner))
        elif path:
            check_travel(pos, [unit], path, mission)
    except Refused as reason:
        return reason
    if kind.domain == "land":
        return Refused(no_ship, "C6.2")
    if kind.domain == "sea" and not pos.spaces[target].sea:
        return Refused("Ships stay at sea, and these carry no troops of yours to land.")
    return Refused(f"The {kind.name} has no way to {name}.")


def _blockade(pos: Position, unit: Unit, target: str) -> Refused | None:
    """What stops a ship that is near enough to take a land unit there."""
    at_sea, shore = pos.spaces[target].sea, pos.spaces[unit.space].borders
    goals = [target] if at_sea else pos.spaces[target].borders
    if not at_sea and all(barred(pos, unit, zone, target) for zone in goals):
        return None
    ships = pos.find([unit.aboard]) if unit.aboard else ships_for(pos, unit.owner, unit.kind)
    for ship in (s for s in ships if s.owner == unit.owner and not halted(pos, s)):
        sails: list[Path] = [(ship.space,)]
        for sail in sails:  # grows as it is read
            calls = unit.aboard or any(zone in shore for zone in wake(ship) + sail)
            if calls and sail[-1] in goals and (bar := _obstacle(pos, ship, sail)):
                return bar
            if len(sail) <= pos.moves_left(ship):
                sails += [(*sail, z) for z in pos.spaces[sail[-1]].borders if pos.spaces[z].sea]
    return None


def _obstacle(pos: Position, ship: Unit, sail: Path) -> Refused | None:
    for origin, zone in pairwise(sail):
        if bar := closed_border(pos, ship, origin, zone):
            return bar
        passing = zone != sail[-1]
        if passing and (bar := held_up(pos, ship, zone)):
            return bar
        stop = must_stop(pos, ship, zone) if passing else None
        if bar := barred(pos, ship, origin, zone) or stop:
            return Refused(f"Enemy ships in {pos.name(zone)} are in the way.", bar.rule)
    return None
