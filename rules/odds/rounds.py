"""Settling the rounds of battle for branches that have come as far as the first."""

from collections.abc import Iterator, Sequence

import numpy as np

from rules.engine.combat.damage import inflict
from rules.engine.combat.forces import current, sides
from rules.engine.combat.retreats import RETREAT, may_retreat
from rules.engine.combat.salvos import engaged
from rules.engine.position import Position
from rules.engine.table import Table
from rules.odds import wavefront
from rules.odds.branches import Branch, grouped, merged, unhit
from rules.odds.chain import NEGLIGIBLE, Chances, Exchange, PlainFire, endings, last_shots
from rules.odds.limits import Budget, Unsolved
from rules.odds.losses import defends, order_of_loss
from rules.odds.model import Model
from rules.odds.questions import Wave
from rules.odds.ranks import Ranks
from rules.odds.reading import check_understood, require_steady
from rules.odds.rehearsal import Rehearsal
from rules.odds.results import Ledger, Left, ending
from rules.odds.watching import Watched, reacts_afterwards

_CLOSING = 400  # the work of playing one ending out


def fight_rounds(paused: list[Branch], ledger: Ledger, budget: Budget) -> list[Branch]:
    """Enter the endings that need no more play, and return the others."""
    return [end for group in grouped(paused) for end in _Rounds(group, budget).fight(ledger)]


class _Rounds:
    def __init__(self, group: list[Branch], budget: Budget) -> None:
        self.group, self.budget, self.course = group, budget, group[0].course
        self.pos = pos = merged(group)
        budget.spend(20 * sum(map(len, sides(pos))))
        check_understood(pos, any(isinstance(stage, Wave) for stage in self.course.to_come))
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
        gone: Chances = chances * np.array(retreats)[:, None]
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
        model = Model(
            self.pos, self.ranks, starts, self.budget, bool(self.course.tactics.retreat_at)
        )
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
        if self._plain() and all(self._decided(*end[1:]) for end in ends):
            self._enter(ends, ledger)
            return
        self.budget.spend(_CLOSING * len(ends))
        # Branches may reach one ending at different costs, so losses are taken as a difference.
        for branch in self.group:
            _add_worth(ledger, branch.pos, branch.chance)
        for chance, attackers, defenders, retreating in ends:
            table = self._table(attackers, defenders)
            _add_worth(ledger, table, -chance)
            table.next(*[RETREAT] * retreating)
            yield Branch(chance, table, table.course, settled=True)

    def _plain(self) -> bool:
        """Whether who is left tells the whole result, with nothing more for the engine to do."""
        pos, course, battle = self.pos, self.course, current(self.pos)
        if course.to_come or not course.fighters or len(pos.state.steps) > 1:
            return False
        hostile = pos.state.owners.get(battle.space) in pos.enemies(battle.attacker)
        if not (hostile or pos.spaces[battle.space].sea) or reacts_afterwards(pos):
            return False
        fighting = {*battle.attackers, *battle.defenders}
        if any(unit.id not in fighting for ids in course.fighters for unit in pos.find(ids)):
            return False
        here = (unit for branch in self.group for unit in branch.pos.units(battle.space))
        planes = (unit for unit in self.ranks[1].units if pos.kind(unit).domain == "air")
        ditching = pos.spaces[battle.space].sea and any(planes)
        return not ditching and not any(unit.aboard for unit in here)

    def _decided(self, attackers: int, defenders: int, retreating: bool) -> bool:
        """Not so in a stalemate, which the engine has to resolve."""
        if not (attackers and defenders):
            return True
        ours, theirs = self.ranks
        return retreating and engaged(
            self.pos, ours.standing(attackers), theirs.standing(defenders)
        )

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
        table = Rehearsal(unhit(branch.pos), branch.course)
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


def _add_worth(ledger: Ledger, pos: Position, weight: float) -> None:
    for unit in pos.units(current(pos).space):
        ledger.losses[defends(pos, unit.owner)] += weight * pos.kind(unit).cost


def _strike(table: Table, ranks: Ranks, state: int, had: int) -> None:
    hits = ranks.hits_taken(state | ~had)
    lost: Sequence[str] = [id for id in hits if not state & ranks.bits[id][-1]]
    if lost:
        table.destroy(table.find(lost))
    inflict(table, tuple(id for id in hits.elements() if id not in lost))
