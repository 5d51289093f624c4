"""What one side fires in each of its states, as the engine would have it."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from enum import IntEnum
from typing import NamedTuple

from msgspec.structs import replace

from rules.engine.combat.asking import settled
from rules.engine.combat.forces import current
from rules.engine.combat.salvos import aim, firing, kinds_of, support
from rules.engine.hooks import Rule
from rules.engine.hooks.battle import Salvo
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.engine.table import regrouped
from rules.odds.limits import Budget, Unsolved
from rules.odds.ranks import Ranks, Tiers
from rules.odds.reading import require_steady
from rules.odds.watching import BOARD, SIDES, WHO_IS_LEFT, Watched


class Detail(IntEnum):
    """How much of the battle a unit's fire depends on."""

    NOTHING = 0
    KINDS = 1  # the kinds left on each side
    OWN_SIDE = 2  # every unit of its own side, too
    EVERYONE = 3


class MoreDetail(Exception):
    def __init__(self, needed: Detail) -> None:
        self.needed = needed


class Hitters(NamedTuple):
    """The shots of one salvo that have the same targets."""

    salvo: int
    tiers: Tiers
    sure: int  # hits that need no roll
    dice: dict[int, int]  # how many need each number


class _Battery(NamedTuple):
    """Like units, counted as in `Ranks.sorts`."""

    bits: int
    earlier: int
    needs: int
    dice: int


class Gunnery:
    """What one side fires, for each of its states against each case of the other side."""

    def __init__(
        self, pos: Position, ranks: Sequence[Ranks], side: int, detail: Detail, budget: Budget
    ) -> None:
        self.pos, self.side, self.detail, self.budget = pos, side, detail, budget
        self.own, self.enemy = ranks[side], ranks[1 - side]
        self._watched = Watched(pos)
        self._tallied = bool(pos.rules.answering[Rule.tally])
        self._paired = not side and bool(pos.rules.answering[Rule.pairs])
        self._supported: dict[tuple[int, int], list[tuple[int, int]]] = {}
        self._batteries: dict[Hashable, dict[Tiers, list[_Battery]]] = {}

    def case(self, enemy: int, fire: Iterable[Salvo]) -> Hashable:
        """Equal for states of the enemy that draw the same fire."""
        if self.detail == Detail.NOTHING:
            return tuple([bool(s.countered_by & self.enemy.kinds(enemy)) for s in fire])
        return enemy if self.detail == Detail.EVERYONE else self.enemy.kinds(enemy)

    def volleys(self, fire: list[Salvo], states: list[int], enemy: int) -> list[list[Hitters]]:
        found: list[list[Hitters]] = [[] for _ in states]
        for number, salvo in enumerate(fire):
            aimed, paired = None, self._paired and salvo.role == "attack"
            for own, hitters in zip(states, found, strict=True):
                shots: dict[Tiers, dict[int, int]] = {}
                for plus, part in self._parts(own, enemy) if paired else ((0, own),):
                    if aimed is None or self.detail:
                        aimed = self._aimed(salvo, own, enemy, plus).items()
                    for tiers, batteries in aimed:
                        for bits, earlier, needs, each in batteries:
                            if count := (part & bits).bit_count() - (part & earlier).bit_count():
                                dice = shots.setdefault(tiers, {})
                                dice[needs] = dice.get(needs, 0) + count * each
                for tiers, dice in shots.items():
                    sure, dice = self._tally(dice, own, enemy) if self._tallied else (0, dice)
                    hitters.append(Hitters(number, tiers, sure, dice))
        return found

    def _tally(self, dice: dict[int, int], own: int, enemy: int) -> tuple[int, dict[int, int]]:
        numbers = [needs for needs in sorted(dice) for _ in range(dice[needs])]
        watched = self._view(own, enemy)
        tally = settled(watched, Rule.tally, numbers, start=None)[0]
        self._check(watched)
        if tally is None:
            return 0, dice
        return tally.hits, {tally.remainder: 1} if tally.remainder else {}

    def _parts(self, own: int, enemy: int) -> list[tuple[int, int]]:
        """The state split up by the support that its units have."""
        key = (own, enemy if self.detail == Detail.EVERYONE else 0)
        if key not in self._supported:
            watched, units, parts = self._view(own, enemy), self.own.standing(own), Counter[int]()
            self.budget.spend(10 + 2 * len(units))
            plus = support(watched, units)
            self._check(watched)
            for unit in units:
                parts[plus.get(unit.id, 0)] += own & sum(self.own.bits[unit.id])
            self._supported[key] = list(parts.items())
        return self._supported[key]

    def _aimed(self, salvo: Salvo, own: int, enemy: int, plus: int) -> dict[Tiers, list[_Battery]]:
        if self.detail == Detail.NOTHING:
            own, enemy = self.own.whole, self.enemy.whole
        ours = self.own.kinds(own) if self.detail == Detail.KINDS else own
        key = (salvo, plus, ours, self.case(enemy, ()))
        if key not in self._batteries:
            self._batteries[key] = self._aim(salvo, own, enemy, plus)
        return self._batteries[key]

    def _sorts(self, own: int) -> dict[Unit, tuple[int, int]]:
        """One of each sort of unit that fires alike, with the bits by which they are counted."""
        if self.detail > Detail.KINDS:
            return {unit: (self.own.bits[unit.id][-1], 0) for unit in self.own.standing(own)}
        friends = self.own.kinds(own)
        return {u: (bits, earlier) for u, bits, earlier in self.own.sorts if u.kind in friends}

    def _aim(self, salvo: Salvo, own: int, enemy: int, plus: int) -> dict[Tiers, list[_Battery]]:
        watched, sorts = self._view(own, enemy), self._sorts(own)
        friends, present = self.own.kinds(own), self.enemy.kinds(enemy)
        self.budget.spend(20 + 15 * len(sorts))
        foes = [unit for unit, _, _ in self.enemy.sorts if unit.kind in present]
        firers, targets = firing(watched, salvo, list(sorts), foes)
        targets = [unit for unit in targets if not watched.hidden(unit)]
        exposed = kinds_of(targets)
        if salvo.each_target or sum(unit.kind in exposed for unit in foes) != len(targets):
            raise Unsolved("A rule aims at particular units in each round.")
        # Kinds that are gone join every tier, so that shots at all who are left look alike.
        gone = sum(bits for kind, bits in self.enemy.of_kind.items() if kind not in present)
        found: dict[Tiers, list[_Battery]] = {}
        for unit in firers:
            how = aim(watched, unit, salvo.role, friends, exposed, plus)
            if how.tiers and how.dice > 0:
                if how.picks_on:
                    raise Unsolved("Some shots pick their victims.")
                tiers = tuple(gone + sum(map(self.enemy.of_kind.__getitem__, t)) for t in how.tiers)
                found.setdefault(tiers, []).append(_Battery(*sorts[unit], how.needs, how.dice))
        self._check(watched)
        if self._tallied and len(found) > 1 and self.detail == Detail.NOTHING:
            raise MoreDetail(Detail.KINDS)  # totals merge once they have the same targets
        return found

    def _view(self, own: int, enemy: int) -> Watched:
        if self.detail <= Detail.KINDS:
            return self._watched
        self.budget.spend(200)
        pos, both = self.pos, [self.own.standing(own), self.enemy.standing(enemy)]
        before, after = self.own.units + self.enemy.units, both[0] + both[1]
        fighting, alive = {unit.id for unit in before}, {unit.id for unit in after}
        sunk = [u for ship in before if ship.id not in alive for u in pos.cargo(ship)]
        units = regrouped(
            pos.state.units, before + [u for u in sunk if u.id not in fighting], after
        )
        left = {side: _among(getattr(current(pos), side), alive) for side in SIDES}
        battle = replace(current(pos), **left)
        return Watched(Position(pos.rules, replace(pos.state, units=units, battle=battle)))

    def _check(self, watched: Watched) -> None:
        seen = watched.seen
        require_steady(watched, *WHO_IS_LEFT)
        if BOARD in seen or SIDES[1 - self.side] in seen:
            needed = Detail.EVERYONE
        elif SIDES[self.side] in seen or "memory" in seen:  # which may tell like units apart
            needed = Detail.OWN_SIDE
        else:
            return
        if needed > self.detail:
            raise MoreDetail(needed)


def _among(ids: tuple[str, ...], alive: set[str]) -> tuple[str, ...]:
    return tuple(id for id in ids if id in alive)


def least_detail(pos: Position) -> Detail:
    hooks = (Rule.targeting, Rule.sheltered, Rule.pairs)
    return Detail.KINDS if any(pos.rules.answering[hook] for hook in hooks) else Detail.NOTHING
