"""Settling the rounds of battle for branches that have come as far as the first."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from rules.engine.combat.damage import inflict
from rules.engine.combat.forces import current, sides
from rules.engine.combat.retreats import RETREAT, may_retreat
from rules.engine.combat.salvos import engaged
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.engine.table import Table, regrouped
from rules.odds import wavefront
from rules.odds.chain import NEGLIGIBLE, Chances, Exchange, PlainFire, endings, last_shots
from rules.odds.limits import Budget, Unsolved
from rules.odds.losses import order_of_loss
from rules.odds.model import Model
from rules.odds.ranks import Ranks
from rules.odds.reading import check_understood, require_steady
from rules.odds.rehearsal import Course, Rehearsal
from rules.odds.results import Ledger, Left, ending
from rules.odds.watching import Watched, listener

_CLOSING = 400  # the work of playing one ending out
_AFTERWARDS = ("withdrew", "outcome", "captured", "seized", "paid")


class Branch(NamedTuple):
    chance: float
    pos: Position
    course: Course
    settled: bool = False  # the open battle's rounds are over


def fight_rounds(paused: list[Branch], ledger: Ledger, budget: Budget) -> list[Branch]:
    """Enter the endings that need no more play, and return the others."""
    keys: list[object] = []
    groups: list[list[Branch]] = []
    for branch in paused:
        if (key := _setting(branch) if paused[1:] else None) not in keys:
            keys.append(key)
            groups.append([])
        groups[keys.index(key)].append(branch)
    return [end for group in groups for end in _Rounds(group, budget).fight(ledger)]


def _setting(branch: Branch) -> object:
    """Equal for branches that differ only in who is left to fight, and so can share a chain."""
    pos, course, battle = branch.pos, branch.course, current(branch.pos)
    fighting = {*battle.attackers, *battle.defenders}
    fought = pos.state.battlefields
    elsewhere = {space: units for space, units in pos.state.units.items() if space not in fought}
    aside = [u for u in pos.units(battle.space) if not {u.id, u.aboard} & fighting]
    kept = course.tactics.keep_land_unit and order_of_loss(pos, sides(pos)[0], course.tactics)[-1:]
    if kept and not pos.kind(pos.find(kept)[0]).troops:
        kept = ()
    bare = replace(battle, attackers=(), defenders=(), doomed=(), damaged=())
    state = replace(pos.state, units=elsewhere, battle=bare)
    return state, aside, kept, replace(course, fighters=())


def _merged(group: list[Branch]) -> Position:
    """A position with every unit of any of the branches, as whole as it is in any."""
    if len(group) == 1:
        return _unhit(group[0].pos)
    both: tuple[dict[str, Unit], ...] = ({}, {})
    for branch in group:
        for known, units in zip(both, sides(branch.pos), strict=True):
            for unit in units:
                if (other := known.setdefault(unit.id, unit)) is not unit:
                    if (other.kind, other.marks) != (unit.kind, unit.marks):
                        raise Unsolved("A rule changes units before the first round.")
                    known[unit.id] = min(other, unit, key=lambda unit: unit.damage)
    pos = max((branch.pos for branch in group), key=lambda pos: len(pos.roster()))
    units = regrouped(pos.state.units, (), [*both[0].values(), *both[1].values()])
    battle = replace(current(pos), attackers=tuple(both[0]), defenders=tuple(both[1]))
    return _unhit(Position(pos.rules, replace(pos.state, units=units, battle=battle)))


def _unhit(pos: Position) -> Position:
    """Without the hits that have yet to tell, which the chain's states include."""
    battle = current(pos)
    if not (battle.doomed or battle.damaged):
        return pos
    return Position(pos.rules, replace(pos.state, battle=replace(battle, doomed=(), damaged=())))


class _Rounds:
    def __init__(self, group: list[Branch], budget: Budget) -> None:
        self.group, self.budget, self.course = group, budget, group[0].course
        self.pos = pos = _merged(group)
        budget.spend(20 * sum(map(len, sides(pos))))
        check_understood(pos)
        tactics = self.course.tactics
        self.ranks = [Ranks(pos, order_of_loss(pos, side, tactics)) for side in sides(pos)]
        self.starts = [
            [r.state_of(units) for r, units in zip(self.ranks, sides(branch.pos), strict=True)]
            for branch in group
        ]
        self.spared = list(map(self._spared, group, self.starts))

    def _spared(self, branch: Branch, start: list[int]) -> list[int]:
        """Without the hits of a bombardment, say, whose victims have yet to fire."""
        battle, states = current(branch.pos), start[:]
        for side, ranks in enumerate(self.ranks):
            for id in (*battle.damaged, *battle.doomed):
                bits = [bit for bit in ranks.bits.get(id, ()) if bit & states[side]]
                states[side] -= sum(bits if id in battle.doomed else bits[:1])
        return states

    def _chances(self, model: Model, retreats: list[bool]) -> Chances | None:
        """Of each ending. None if the engine has to play the first round."""
        shape, first = tuple(map(len, model.states)), model.rounds[0]
        chances, waiting = np.zeros(shape), self.spared != self.starts
        for branch, *pairs in zip(self.group, self.starts, self.spared, strict=True):
            firing, spared = (list(map(list.index, model.states, pair)) for pair in pairs)
            if not waiting:
                chances[firing[0], firing[1]] += branch.chance
            elif first[1:] or (after := last_shots(shape, first[0], firing, spared)) is None:
                return None
            else:
                chances += branch.chance * after
        if not waiting:
            if not model.rounds[1:]:
                return self._endings(chances, first, retreats)
            chances = self._endings(chances, first, [True] * len(retreats))
        gone = chances * np.array(retreats)[:, None]
        return gone + self._endings(chances - gone, model.rounds[-1], retreats)

    def _endings(self, start: Chances, round: list[Exchange], retreats: list[bool]) -> Chances:
        (attack, defence), (rows, width) = round[0], start.shape
        if not round[1:] and isinstance(attack, PlainFire) and isinstance(defence, PlainFire):
            self.budget.spend(rows * (10 + width**2 / 150))
            if (ended := wavefront.endings(start, attack, defence, retreats)) is not None:
                return ended
        self.budget.spend(rows * len(round) * (35 + width**2 / 80 + width**3 / 8000))
        return endings(start, round, retreats)

    def fight(self, ledger: Ledger) -> Iterator[Branch]:
        starts = [{pair[side] for pair in self.starts + self.spared} for side in (0, 1)]
        model = Model(self.pos, self.ranks, starts, self.budget)
        rows, columns = model.states
        retreats = [self._retreats(state) for state in rows]
        if (chances := self._chances(model, retreats)) is None:
            for branch in self.group:
                table = Rehearsal(branch.pos, branch.course)
                table.advance()
                yield Branch(branch.chance, table, table.course)
            return
        cells = np.nonzero(chances > NEGLIGIBLE * sum(branch.chance for branch in self.group))
        ends = [
            (chance, rows[row], columns[column], retreats[row])
            for chance, row, column in zip(
                *(a.tolist() for a in (chances[cells], *cells)), strict=True
            )
        ]
        if self._plain():
            self._enter(ends, ledger)
            return
        self.budget.spend(_CLOSING * len(ends))
        for chance, attackers, defenders, retreating in ends:
            table = self._table(attackers, defenders)
            table.charge(ledger, chance)
            table.next(*[RETREAT] * retreating)
            yield Branch(chance, table, table.course, settled=True)

    def _plain(self) -> bool:
        """Whether who is left tells the whole result, with nothing more for the engine to do."""
        pos, course, battle = self.pos, self.course, current(self.pos)
        if course.to_come or not course.fighters or len(pos.state.steps) > 1:
            return False
        if pos.neutral(battle.space) or listener(pos, *_AFTERWARDS):
            return False
        fighting = {*battle.attackers, *battle.defenders}
        if any(unit.id not in fighting for ids in course.fighters for unit in pos.find(ids)):
            return False
        here = (unit for branch in self.group for unit in branch.pos.units(battle.space))
        planes = (unit for unit in self.ranks[1].units if pos.kind(unit).domain == "air")
        ditching = pos.spaces[battle.space].sea and any(planes)
        return not ditching and not any(unit.aboard for unit in here)

    def _enter(self, ends: list[tuple[float, int, int, bool]], ledger: Ledger) -> None:
        pos, (ours, theirs) = self.pos, self.ranks
        kinds, sea = pos.rules.kinds, pos.spaces[current(pos).space].sea
        takers = sum(bits for kind, bits in ours.of_kind.items() if sea or kinds[kind].troops)

        def worth(left: Left) -> int:
            return sum([kinds[kind].cost * count for kind, count in left])

        for branch, start in zip(self.group, self.starts, strict=True):
            for side, state in enumerate(start):
                ledger.losses[side] += branch.chance * worth(self.ranks[side].left(state))
        for chance, attackers, defenders, retreating in ends:
            left = (
                ours.left(attackers) if attackers else (),
                theirs.left(defenders) if defenders else (),
            )
            if retreating and defenders:
                retreating = engaged(pos, ours.standing(attackers), theirs.standing(defenders))
            taken = not defenders and bool(attackers & takers)
            ledger.end(chance, ending(left, retreating), left, taken)
            for side, force in enumerate(left):
                for kind, count in force:
                    ledger.losses[side] -= chance * count * kinds[kind].cost

    def _table(self, *states: int) -> Rehearsal:
        """A branch from which these states can come, with their losses taken by the engine."""
        branch, start = next(
            (branch, start)
            for branch, start in zip(self.group, self.starts, strict=True)
            if not any(state & ~had for state, had in zip(states, start, strict=True))
        )
        table = Rehearsal(_unhit(branch.pos), branch.course)
        for ranks, state, had in zip(self.ranks, states, start, strict=True):
            _strike(table, ranks, state, had)
        return table

    def _retreats(self, state: int) -> bool:
        """Whether the attacker wants to leave in this state, and the engine lets it."""
        most, ranks = self.course.tactics.retreat_at, self.ranks[0]
        if not most or not 0 < sum(count for _, count in ranks.left(state)) <= most:
            return False
        self.budget.spend(_CLOSING)
        table = Rehearsal(self.pos, self.course)
        _strike(table, ranks, state, ranks.whole)
        watched, before = Watched(table), len(sides(table)[0])
        for unit in sides(table)[0]:
            may_retreat(watched, unit, not current(table).beaches)
        require_steady(watched, "attackers")
        table.next(RETREAT)
        while not table.between_rounds:
            table.advance()
        if not current(table).retreated and len(sides(table)[0]) < before:
            raise Unsolved("Some of the attackers would retreat, and the others fight on.")
        return current(table).retreated


def _strike(table: Table, ranks: Ranks, state: int, had: int) -> None:
    hits = ranks.hits_taken(state | ~had)
    lost: Sequence[str] = [id for id in hits if not state & ranks.bits[id][-1]]
    if lost:
        table.destroy(table.find(lost))
    inflict(table, tuple(id for id in hits.elements() if id not in lost))
