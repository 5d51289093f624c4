"""The rounds of one battle, read from the engine and handed to the chain."""

from collections.abc import Hashable, Sequence
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from msgspec.structs import replace

from rules.engine.combat.forces import current
from rules.engine.combat.limits import spread
from rules.engine.combat.salvos import as_fired
from rules.engine.decisions import Hits, absorb
from rules.engine.hooks.battle import Salvo
from rules.engine.position import Position
from rules.odds import matrices
from rules.odds.chain import Exchange, Fire
from rules.odds.gunnery import Detail, Gunnery, MoreDetail, least_detail
from rules.odds.limits import Budget, Unsolved
from rules.odds.ranks import Ranks, Tiers
from rules.odds.reading import fire_of

_SIDES = ("attack", "defend")


class _Turn(NamedTuple):
    """One side's salvos in an exchange."""

    fire: tuple[Salvo, ...]
    round: tuple[Salvo, ...]  # all that it has in the round


def _exchanges(fire: list[Salvo]) -> list[list[_Turn]]:
    """Each first strike, and then all the fire whose victims still fire back."""
    first = list(takewhile(lambda salvo: salvo.at_once, fire))
    rest = fire[len(first) :]
    for index, salvo in enumerate(rest):
        if salvo.at_once and any(later.side != salvo.side for later in rest[index:]):
            raise Unsolved("A rule interleaves first strikes with other fire.")

    def of(side: str, salvos: list[Salvo]) -> tuple[Salvo, ...]:
        return tuple([salvo for salvo in salvos if salvo.side == side])

    groups = [*([salvo] for salvo in first), rest]
    return [[_Turn(of(side, group), of(side, fire)) for side in _SIDES] for group in groups]


class Model:
    """Each side's states, and the exchanges of the first round (if it differs) and the others."""

    def __init__(
        self,
        pos: Position,
        ranks: Sequence[Ranks],
        starts: Sequence[set[int]],
        budget: Budget,
        may_leave: bool,
    ) -> None:
        self.pos, self.ranks, self.budget = pos, ranks, budget
        number = current(pos).round + 1
        rounds = [fire_of(pos, 1, may_leave)] if number == 1 else []
        if (usual := fire_of(pos, max(number, 2), may_leave)) not in rounds:
            rounds.append(usual)
        kinds = dict(zip(_SIDES, (side.of_kind for side in ranks), strict=True))
        plans = [
            _exchanges([s for s in fire if s.rest or not s.firers.isdisjoint(kinds[s.side])])
            for fire in rounds
        ]
        detail = least_detail(pos)
        while True:
            try:
                self.rounds = self._build(plans, starts, detail)
                return
            except MoreDetail as more:
                detail = more.needed

    def _build(
        self, plans: list[list[list[_Turn]]], starts: Sequence[set[int]], detail: Detail
    ) -> list[list[Exchange]]:
        budget = self.budget
        self._gunnery = [Gunnery(self.pos, self.ranks, side, detail, budget) for side in (0, 1)]
        self.states = [Ranks.reachable(states, (), budget) for states in starts]
        turns = [dict.fromkeys(turn[side] for plan in plans for turn in plan) for side in (0, 1)]
        followed: list[set[int]] = []
        # Who can be hit depends on who is left, and the other way round, so go on until stable.
        while True:
            read = [{turn: self._read(side, turn) for turn in turns[side]} for side in (0, 1)]
            tiers = [
                {
                    t
                    for cases, _ in side.values()
                    for c in cases
                    for s in c
                    for h in s
                    for t in h.tiers
                }
                for side in read
            ]
            if tiers == followed:
                break
            followed = tiers
            grown = [Ranks.reachable(self.states[s], tiers[1 - s], budget) for s in (0, 1)]
            if grown == self.states:
                break
            self.states = grown
            budget.require(len(grown[0]) * len(grown[1]) / 4)

        def fire(side: int, turn: _Turn) -> Fire | None:
            share = partial(self._share, self.ranks[1 - side])
            return matrices.fire(*read[side][turn], self.states[1 - side], share, budget)

        return [[(fire(0, attack), fire(1, defence)) for attack, defence in p] for p in plans]

    def _read(self, side: int, turn: _Turn) -> tuple[list[matrices.Volleys], list[int]]:
        """The volleys for each case, and each enemy state's case."""
        gunnery, found, cases = self._gunnery[side], [], []
        known: dict[Hashable, int] = {}
        enemies = self.states[1 - side][:-1]
        alike = gunnery.detail == Detail.NOTHING and not any(s.countered_by for s in turn.round)
        for enemy in enemies[:1] if alike else enemies:
            if (case := gunnery.case(enemy, turn.round)) not in known:
                fire = [as_fired(s, turn.round, gunnery.enemy.kinds(enemy)) for s in turn.fire]
                volleys = gunnery.volleys(fire, self.states[side][:-1], enemy)
                volleys.append([])
                self.budget.spend(4 * len(volleys))
                if volleys not in found:
                    found.append(volleys)
                known[case] = found.index(volleys)
            cases.append(known[case])
        return found, cases + [0] * (len(enemies) + 1 - len(cases))

    def _share(self, ranks: Ranks, state: int, hits: Sequence[tuple[Tiers, int]]) -> int:
        """Have the engine share out hits whose targets overlap."""
        taken = ranks.hits_taken(state)
        doomed = tuple(id for id in taken if not state & ranks.bits[id][-1])
        battle = replace(current(self.pos), doomed=doomed, damaged=tuple(taken.elements()))
        pos = Position(self.pos.rules, replace(self.pos.state, battle=battle))
        pos.roster = self.pos.roster  # type: ignore[method-assign]
        groups = []
        for tiers, count in hits:
            ids = [
                tuple(i for i, bits in ranks.bits.items() if state & t & bits[-1]) for t in tiers
            ]
            if count and (ids := [tier for tier in ids if tier]):
                groups.append(Hits(count, ids[0], tuple(ids[1:])))
        order = tuple(id for place, id in enumerate(ranks.order) if state >> place & 1)
        for id in absorb(spread(pos, tuple(groups)), order):
            state ^= next(bit for bit in ranks.bits[id] if state & bit)
        return state
