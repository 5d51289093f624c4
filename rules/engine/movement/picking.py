"""From "2 infantry" to two particular units, where like pieces differ in what they can do."""

from collections.abc import Mapping

from msgspec.structs import replace

from rules.engine.actions import Move, Refused
from rules.engine.hooks import Rule
from rules.engine.movement.airlifts import AIRLIFT, lifts
from rules.engine.movement.ferries import FERRY, fare
from rules.engine.movement.moves import move
from rules.engine.movement.redeploying import redeployment, way
from rules.engine.movement.stowage import starts
from rules.engine.position import Position
from rules.engine.state import BOARDED, Unit
from rules.engine.table import Table
from rules.engine.words import counted


def pick(pos: Position, power: str, counts: Mapping[str, int], draft: Move) -> Move:
    """Fill in a move's units. `draft.ship` names the ship that sails, loads or unloads.

    If too few can make the move, the result is one that the referee refuses with the reason.
    """
    start, end = draft.path[0], draft.path[-1]
    named = (u for u in pos.units(start) if u.owner == power and u.kind in counts)
    terms = next(filter(None, (redeployment(pos, unit) for unit in named)), None)
    if terms and len(draft.path) == 2 and start != end:  # the two ends say it all
        draft = replace(draft, path=way(pos, terms, start, end))
    mission = draft.mission or _passage(pos, power, counts, draft)
    return _filled(pos, power, counts, replace(draft, mission=mission))


def _filled(pos: Position, power: str, counts: Mapping[str, int], draft: Move) -> Move:
    end, flying = draft.path[-1], draft.mission == AIRLIFT
    picked: list[Unit] = []
    # Ships first, so that the cargo named with them is theirs.
    for kind in sorted(counts, key=lambda k: pos.rules.kinds[k].domain != "sea"):
        plane = flying and pos.rules.kinds[kind].domain == "air"
        start = draft.fetch[0] if plane and draft.fetch else draft.path[0]
        here = [unit for unit in pos.units(start) if (unit.owner, unit.kind) == (power, kind)]
        if len(here) < counts[kind] and pos.spaces[start].sea:
            others = (u for u in pos.forces(power) if u.kind == kind and u.space != start)
            here += [unit for unit in others if start in starts(pos, unit)]
        if len(here) < counts[kind]:
            facts = pos.rules.kinds[kind]
            has = f"{pos.power_name(power)} has {counted(len(here), facts.name, facts.plural)}"
            raise Refused(f"{has} in {pos.name(start)}, not {counts[kind]}.", "C1.6")
        able: dict[object, bool] = {}
        ranked = []
        for unit in here:
            key = (pos.likeness(unit), unit.route, unit.aboard)
            if key not in able:
                able[key] = _able(pos, replace(draft, units=(unit.id,)))
                if flying:  # neither a plane nor its load can be tried alone
                    able[key] = not (unit.route or unit.marks)
            named = draft.ship in (unit.id, unit.aboard) if draft.ship else False
            rides = any(unit.aboard == ship.id for ship in picked)
            preference = _preference(pos, unit, counts, end)
            ranked.append(((not named, not rides, not able[key], preference, unit.id), unit))
        picked += [unit for _, unit in sorted(ranked)[: counts[kind]]]
    return replace(draft, units=tuple(unit.id for unit in picked))


def _passage(pos: Position, power: str, counts: Mapping[str, int], draft: Move) -> str | None:
    """How troops go: over the sea with the planes named, else by themselves if they can."""
    if not (pos.rules.answering[Rule.lifts] or pos.rules.answering[Rule.fare]) or draft.ship:
        return None

    def named(space: str) -> list[Unit]:
        return [unit for unit in pos.units(space) if unit.owner == power and unit.kind in counts]

    def can(unit: Unit, mission: str | None = None) -> bool:
        return _able(pos, replace(draft, units=(unit.id,), mission=mission))

    def all_can(mission: str | None) -> bool:
        try:
            return _able(pos, _filled(pos, power, counts, replace(draft, mission=mission)))
        except Refused:
            return False

    planes = any(lifts(pos, unit) for unit in named((draft.fetch or draft.path)[0]))
    troops = [u for u in named(draft.path[0]) if pos.kind(u).domain == "land" and not u.aboard]
    if troops and any(pos.spaces[space].sea for space in draft.path):
        for mission in (AIRLIFT, None, FERRY) if planes else (None, FERRY):
            if all_can(mission):
                return mission
    distinct = {(pos.likeness(unit), unit.route): unit for unit in troops}.values()
    able = {unit.kind for unit in distinct if can(unit)}
    if not (stuck := [unit for unit in distinct if unit.kind not in able]):
        return None
    if planes:
        return AIRLIFT
    if any(fare(pos, unit, draft.path) for unit in stuck):
        return FERRY
    return AIRLIFT if any(can(unit, AIRLIFT) for unit in stuck) else None


def _able(pos: Position, action: Move) -> bool:
    try:
        move(Table(pos), action)
    except Refused:
        return False
    return True


def _preference(
    pos: Position, unit: Unit, counts: Mapping[str, int], end: str
) -> tuple[object, ...]:
    if pos.kind(unit).domain == "land" and (ships := pos.find([unit.aboard or ""])):
        # Empty one ship before starting on the next, and open as few as can be.
        aboard = sum(other.kind == unit.kind for other in pos.cargo(ships[0]))
        started = any(space == end for _, space in ships[0].unloaded)
        return (not started, aboard > counts[unit.kind], -aboard, unit.aboard)
    cargo = pos.cargo(unit)
    wanted = sum(passenger.kind in counts for passenger in cargo)
    boarded = sum(BOARDED in passenger.marks for passenger in cargo)
    # The one with least movement left goes, which keeps the most choices open.
    return (-wanted, -boarded, -len(cargo), -unit.spent)
