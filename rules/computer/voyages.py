"""A transport's choices: where it can load, sail and land."""

from collections import Counter
from itertools import combinations_with_replacement

from rules.computer.leeway import Leeway
from rules.computer.movers import Ferry, Voyage
from rules.computer.plan import Choice, Mover
from rules.engine.movement.travel import Path
from rules.engine.position import Position
from rules.engine.state import Unit

RETURN_TRIP = 0.45  # IPCs for each zone between an empty transport and its next load


def troops_aboard(pos: Position, ship: Unit) -> list[Unit]:
    return [u for u in pos.cargo(ship) if u.owner == ship.owner and pos.kind(u).troops]


def ferry(leeway: Leeway, ship: Unit, sails: list[Path], waiting: dict[str, list[Mover]]) -> Mover:
    """`waiting` are the troops that could be picked up, by port."""
    survey, pos, fetch = leeway.survey, leeway.pos, leeway.fronts.fetch
    gear, aboard = survey.gear(ship.owner, ship.kind), [u.kind for u in pos.cargo(ship)]
    cargo = [survey.gear(u.owner, u.kind) for u in troops_aboard(pos, ship)]
    riders = troops_aboard(pos, ship) or [first.units[0] for first, *_ in waiting.values()][:1]
    sails = sails or [(ship.space,)]
    sails += [(*p, p[0]) for p in sails if len(p) == 2 <= gear.move and not survey.hostile(p[1])]
    voyages: dict[str | None, dict[str, Voyage]] = {None: {}}
    for path in sails:
        zone = path[-1]
        bonus = -RETURN_TRIP * max(fetch.get(zone, 9) - 0.8, 0) - 0.01 * len(path)
        bonus -= leeway.toll(ship, path)
        voyage = (path, bonus, _coasts(leeway, ship, riders, zone))
        calls = (at for at in path if not survey.hostile(at))
        ports = (port for at in calls for port in survey.lands[at] if port in waiting)
        for port in (None, *ports):
            voyages.setdefault(port, {}).setdefault(zone, voyage)
    remote = sorted(filter(None, voyages), key=leeway.fronts.turns.__getitem__, reverse=True)
    for port in remote[survey.level.ports :]:
        del voyages[port]
    kinds = sorted({r.gear.id for port in voyages if port for r in waiting[port]})
    fitting = [
        list(load)
        for size in range(gear.berths - len(aboard), 0, -1)
        for load in combinations_with_replacement(kinds, size)
        if pos.fits(ship, [*aboard, *load])
    ]
    full = [a for a in fitting if not any(Counter(a) < Counter(b) for b in fitting)]
    bit = leeway.scores.bit(gear)
    bits = bit + sum(leeway.scores.bit(unit) for unit in cargo)
    idle = -leeway.pace * sum(g.worth for g in cargo) * leeway.fronts.turns[ship.space]
    bonus = idle if cargo else -RETURN_TRIP * max(fetch.get(ship.space, 9) - 0.8, 0)
    stay = Choice(((ship.space, bits),), bonus, (ship.space,))
    by_port = {port: list(found.values()) for port, found in voyages.items()}
    return Ferry(gear, ship, bit, cargo, by_port, waiting, full, stay)


def _coasts(leeway: Leeway, ship: Unit, riders: list[Unit], zone: str) -> list[str]:
    survey, attacking = leeway.survey, leeway.pos.attacking
    return [
        coast
        for coast in survey.lands[zone]
        if (ship.id, coast) not in leeway.banned
        and not any(survey.cautioned(rider, coast) for rider in riders)
        and (
            attacking
            if survey.hostile(coast)
            else survey.owners.get(coast) in survey.friends and not survey.hostile(zone)
        )
    ]
