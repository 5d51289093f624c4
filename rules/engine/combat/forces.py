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


def _fights(pos: Position, unit: Unit) -> bool:
    kind = pos.kind(unit)
    cargo = kind.domain == "land" and unit.aboard
    return not (kind.fixture or cargo or FOUGHT in unit.marks)


def _attacks(pos: Position, unit: Unit) -> bool:
    joins = not pos.hidden(unit)
    for rule in pos.rules.answering[Rule.joins_attack]:
        joins = rule.joins_attack(pos, unit, joins)
    return joins and _fights(pos, unit)


def attackers(pos: Position, fight: Fight) -> list[Unit]:
    here = (
        u for u in pos.units(fight.space) if (u.owner, u.mission) == (fight.power, fight.mission)
    )
    return [unit for unit in here if _attacks(pos, unit)]


def defenders(pos: Position, fight: Fight) -> list[Unit]:
    enemies = frozenset() if fight.mission else pos.enemies(pos.on_turn(fight.power))
    here = (unit for unit in pos.units(fight.space) if unit.owner in enemies)
    rules = pos.rules.answering[Rule.joins_defence]
    against = attackers(pos, replace(fight, power=pos.on_turn(fight.power))) if rules else []

    def defends(unit: Unit) -> bool:
        joins = not pos.hidden(unit)
        for rule in rules:
            joins = rule.joins_defence(pos, unit, against, joins)
        return joins

    return [unit for unit in here if _fights(pos, unit) and defends(unit)]


def waiting_to_land(pos: Position, fight: Fight) -> list[Unit]:
    troops = () if fight.mission else pos.forces(pos.on_turn(fight.power))
    return [unit for unit in troops if unit.landing == fight.space]


@remembered
def pending(pos: Position) -> list[Fight]:
    """The raids and battles still to be fought, in an order that the rules allow."""
    found = set()
    for unit in pos.active_units():
        if unit.landing:
            found.add(Fight(unit.landing, unit.owner))
        elif _attacks(pos, unit):
            found.add(Fight(unit.space, unit.owner, unit.mission))
    real = (fight for fight in found if fight.mission or defenders(pos, fight))
    return sorted(
        real,
        key=lambda f: (not f.mission, not pos.spaces[f.space].sea, f.space, f.power, f.mission),
    )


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
    if troops := waiting_to_land(pos, fight):
        zone = pos.name(troops[0].space)
        return Refused(f"The sea battle in {zone} comes before its landing.", "C7.1")
    return None


def title(pos: Position, fight: Fight | Battle) -> str:
    name = f"{fight.mission.replace('-', ' ').capitalize()} on" if fight.mission else "Battle for"
    return f"{name} {pos.name(fight.space)}"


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
    cargo = (unit for ship in pos.find(battle.attackers) for unit in pos.cargo(ship))
    return [u for u in cargo if pos.kind(u).domain == "air" and u.id not in battle.attackers]


def owners(pos: Position, units: list[Unit]) -> tuple[str, ...]:
    present = {unit.owner for unit in units}
    return tuple(power for power in pos.board.powers if power in present)
