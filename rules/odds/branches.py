"""The ways that an attack can have gone so far, and which of them can share one chain."""

from typing import NamedTuple

from msgspec.structs import replace

from rules.engine.combat.forces import current, sides
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.engine.table import regrouped
from rules.odds.limits import Unsolved
from rules.odds.losses import order_of_loss
from rules.odds.rehearsal import Course


class Branch(NamedTuple):
    chance: float
    pos: Position
    course: Course
    settled: bool = False  # the open battle's rounds are over


def grouped(paused: list[Branch]) -> list[list[Branch]]:
    keys: list[object] = []
    groups: list[list[Branch]] = []
    for branch in paused:
        if (key := _setting(branch) if paused[1:] else None) not in keys:
            keys.append(key)
            groups.append([])
        groups[keys.index(key)].append(branch)
    return groups


def _setting(branch: Branch) -> object:
    """Equal for branches that differ only in who is left to fight, and so can share a chain."""
    pos, course, battle = branch.pos, branch.course, current(branch.pos)
    fighting = {*battle.attackers, *battle.defenders}
    fought = pos.state.battlefields
    elsewhere = {space: units for space, units in pos.state.units.items() if space not in fought}
    aside = [u for u in pos.units(battle.space) if not {u.id, u.aboard} & fighting]
    troops = [unit for unit in sides(pos)[0] if pos.kind(unit).troops]
    kept = course.tactics.keep_land_unit and order_of_loss(pos, troops, course.tactics)[-1:]
    bare = replace(battle, attackers=(), defenders=(), doomed=(), damaged=())
    state = replace(pos.state, units=elsewhere, battle=bare)
    return state, aside, kept, replace(course, fighters=())


def merged(group: list[Branch]) -> Position:
    """A position with every unit of any of the branches, as whole as it is in any."""
    if len(group) == 1:
        return unhit(group[0].pos)
    both: tuple[dict[str, Unit], ...] = ({}, {})
    for branch in group:
        for known, units in zip(both, sides(branch.pos), strict=True):
            for unit in units:
                if (other := known.setdefault(unit.id, unit)) is not unit:
                    if (other.kind, other.marks) != (unit.kind, unit.marks):
                        raise Unsolved("A rule changes units before the first round.")
                    known[unit.id] = min(other, unit, key=lambda unit: unit.damage)
    pos = max((branch.pos for branch in group), key=lambda pos: len(pos.roster()))
    board = regrouped(pos.state.units, (), [*both[0].values(), *both[1].values()])
    battle = replace(current(pos), attackers=tuple(both[0]), defenders=tuple(both[1]))
    return unhit(Position(pos.rules, replace(pos.state, units=board, battle=battle)))


def unhit(pos: Position) -> Position:
    """Without the hits that have yet to tell, which the chain's states include."""
    battle = current(pos)
    if not (battle.doomed or battle.damaged):
        return pos
    return Position(pos.rules, replace(pos.state, battle=replace(battle, doomed=(), damaged=())))
