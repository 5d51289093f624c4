"""Who fights where. Battles are always worked out from the position, never stored (C7.1)."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from rules.engine.actions import Fight, Refused
from rules.engine.events import Notice
from rules.engine.hooks import Rule
from rules.engine.position import Position, remembered
from rules.engine.state import FOUGHT, Battle, Unit
from rules.engine.table import Table
from rules.engine.words import sentence


@remembered
def force_of(pos: Position, power: str) -> tuple[str, ...]:
    """The powers that attack as one with this one, itself included, in turn order."""
    leaders = {id: facts.plays_with or id for id, facts in pos.board.powers.items()}
    return tuple(id for id in leaders if leaders[id] == leaders[power])


def _force(pos: Position, fight: Fight) -> tuple[str, ...]:
    return force_of(pos, fight.power or pos.on_turn(None))


def _fights(pos: Position, unit: Unit, again: bool = False) -> bool:
    kind = pos.kind(unit)
    cargo = kind.domain == "land" and unit.aboard
    return not (kind.fixture or cargo or (FOUGHT in unit.marks and not again))


def _attacks(pos: Position, unit: Unit) -> bool:
    joins = not pos.hidden(unit)
    for rule in pos.rules.answering[Rule.joins_attack]:
        joins = rule.joins_attack(pos, unit, joins)
    return joins and _fights(pos, unit)


def attackers(pos: Position, fight: Fight) -> list[Unit]:
    force = _force(pos, fight)
    here = (u for u in pos.units(fight.space) if u.owner in force and u.mission == fight.mission)
    return [unit for unit in here if _attacks(pos, unit)]


def defenders(pos: Position, fight: Fight) -> list[Unit]:
    force = () if fight.mission else _force(pos, fight)
    enemies = {enemy for power in force for enemy in pos.enemies(power)}
    here = [unit for unit in pos.units(fight.space) if unit.owner in enemies]
    rules = pos.rules.answering[Rule.joins_defence]
    against = attackers(pos, fight) if rules and here else []
    # Those who are left after one force's attack face the next.
    again = len(pos.state.turn) > 1 and fight.space in pos.state.battlefields

    def defends(unit: Unit) -> bool:
        joins = not pos.hidden(unit)
        for rule in rules:
            joins = rule.joins_defence(pos, unit, against, joins)
        return joins

    return [unit for unit in here if _fights(pos, unit, again) and defends(unit)]


def waiting_to_land(pos: Position, fight: Fight) -> list[Unit]:
    force = () if fight.mission else _force(pos, fight)
    return [unit for power in force for unit in pos.forces(power) if unit.landing == fight.space]


@remembered
def pending(pos: Position) -> list[Fight]:
    """The raids and battles still to be fought, in an order that the rules allow.

    Each force has its own, under the name of the first of its powers that takes part.
    """
    found = set()
    for unit in pos.active_units():
        if unit.landing:
            found.add(Fight(unit.landing, unit.owner))
        elif _attacks(pos, unit):
            found.add(Fight(unit.space, unit.owner, unit.mission))
    real = (fight for fight in found if fight.mission or defenders(pos, fight))
    powers = list(pos.board.powers)

    def place(fight: Fight) -> tuple[object, ...]:
        begun, sea = fight.space in pos.state.battlefields, pos.spaces[fight.space].sea
        order = powers.index(fight.power or "")
        return (not fight.mission, not begun, not sea, fight.space, order, fight.mission)

    led: dict[object, Fight] = {}
    for fight in sorted(real, key=place):
        led.setdefault((fight.space, fight.mission, _force(pos, fight)), fight)
    return list(led.values())


def matching(pos: Position, fight: Fight) -> list[Fight]:
    """The pending fights that this could mean: any power of a force names it, and none, all."""
    there = (f for f in pending(pos) if (f.space, f.mission) == (fight.space, fight.mission))
    return [each for each in there if fight.power in (None, *_force(pos, each))]


def planned(pos: Position) -> list[Fight]:
    """With the attacks on spaces whose defenders appear only when the combat move is over."""
    aims = (
        (u.owner, u.landing or u.space) for u in pos.active_units() if u.route and not u.mission
    )
    coming = [
        Fight(s, p) for p, s in aims if pos.attacking and pos.neutral(s) and pos.contested(p, s)
    ]
    return list(dict.fromkeys([*pending(pos), *coming]))


def must_wait(pos: Position, fight: Fight) -> Refused | None:
    """Why another fight has to come before this one."""
    first = pending(pos)[0]
    if first.mission and not fight.mission:
        return Refused(f"The raid on {pos.name(first.space)} comes before any battle.", "C7.1")
    if not first.mission and first.space in pos.state.battlefields and first.space != fight.space:
        return Refused(f"The fighting in {pos.name(first.space)} must be finished first.", "C7.1")
    landing = (u for u in pos.active_units() if u.landing == fight.space and not fight.mission)
    if troops := list(landing):
        zone = pos.name(troops[0].space)
        return Refused(f"The sea battle in {zone} comes before its landing.", "C7.1")
    return None


def title(pos: Position, fight: Fight | Battle) -> str:
    """Where several forces share the turn, it says whose the attack is."""
    place, deed = pos.name(fight.space), (fight.mission or "attack").replace("-", " ")
    power = fight.attacker if isinstance(fight, Battle) else fight.power
    if power and not set(pos.state.turn) <= set(force_of(pos, power)):
        return f"{pos.board.powers[power].adjective} {deed} on {place}"
    return f"{deed.capitalize()} on {place}" if fight.mission else f"Battle for {place}"


def unfought(pos: Position) -> Iterator[Notice]:
    for fight in pending(pos):
        yield Notice(sentence(f"{title(pos, fight)} must still be fought"), "C1.2", fight.space)


def current(pos: Position) -> Battle:
    assert pos.state.battle, "battle steps run only inside a battle"
    return pos.state.battle


def revise(table: Table, **changes: Any) -> None:
    table.set(battle=replace(current(table), **changes))


def sides(pos: Position) -> tuple[list[Unit], list[Unit]]:
    """The attackers and defenders still in the current battle."""
    battle = current(pos)
    return pos.find(battle.attackers), pos.find(battle.defenders)


def passengers(pos: Position) -> list[Unit]:
    """Allies' planes on the attacking carriers (C5.6)."""
    battle = current(pos)
    if not any(unit.aboard for unit in pos.units(battle.space)):
        return []
    cargo = (unit for ship in pos.find(battle.attackers) for unit in pos.cargo(ship))
    return [u for u in cargo if pos.kind(u).domain == "air" and u.id not in battle.attackers]


def owners(pos: Position, units: list[Unit]) -> tuple[str, ...]:
    present = {unit.owner for unit in units}
    return tuple(power for power in pos.board.powers if power in present)
