"""Exact odds. The engine plays all that lies outside the rounds, once for each way in which its
dice can fall, and the chain settles the rounds.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from math import prod
from typing import Any

from rules.engine.combat.forces import current, sides
from rules.engine.combat.raids import damage_of
from rules.engine.combat.volleys import Shot
from rules.engine.dice import SIDES
from rules.engine.events import EventKind
from rules.engine.position import Position
from rules.odds.branches import Branch
from rules.odds.chain import NEGLIGIBLE, hit_chances, sum_chances
from rules.odds.limits import Budget, Unsolved
from rules.odds.rehearsal import Course, Rehearsal
from rules.odds.results import Ledger
from rules.odds.rounds import fight_rounds
from rules.odds.watching import reads_dice

Faces = tuple[int, ...]
_BRANCH = 400  # the work of playing one on


class _Fork(BaseException):
    """Dice are about to fall. Each way stands for all the rolls that come to the same."""

    def __init__(self, count: int, ways: Iterator[tuple[float, Faces]]) -> None:
        self.count, self.ways = count, ways


class _Scripted(Rehearsal):
    script: tuple[Faces, ...] = ()  # the rolls of the step being replayed

    def tell(self, kind: EventKind, text: str, **facts: Any) -> None:
        if kind == "fired" and (rule := reads_dice(self, facts)):
            raise Unsolved(f"{rule.title} reacts to the dice.")
        super().tell(kind, text, **facts)

    def _scripted(self) -> Faces:
        faces, self.script = self.script[0], self.script[1:]
        return faces

    def faces(self, shots: Sequence[Shot]) -> Faces:
        if not shots:
            return ()
        if self.script:
            return self._scripted()
        if any(shot.picks_on for shot in shots):
            raise Unsolved("Some shots pick their victims.")
        raise _by_hits(shots)

    def roll(self, count: int) -> Faces:
        if not count:
            return ()
        if self.script:
            return self._scripted()
        step = self.running.name if self.running else ""
        if count == 1 or (step == "drop-bombs" and _only_the_sum_counts(self)):
            raise _by_sum(count)
        raise Unsolved("A rule rolls dice in a way of its own.")


def _only_the_sum_counts(pos: Position) -> bool:
    bombers, faces = sides(pos)[0], range(1, SIDES + 1)
    return all(damage_of(pos, bomber, face) == face for bomber in bombers for face in faces)


def _by_hits(shots: Sequence[Shot]) -> _Fork:
    groups: dict[object, list[int]] = {}
    for index in sorted(range(len(shots)), key=lambda index: -shots[index].needs):
        groups.setdefault(shots[index].tiers, []).append(index)
    outcomes = []
    for group in groups.values():
        numbers = [shots[index].needs for index in group]
        chances = hit_chances({needs: numbers.count(needs) for needs in set(numbers)}).tolist()
        outcomes.append([(c, group[:hits]) for hits, c in enumerate(chances) if c > NEGLIGIBLE])

    def ways() -> Iterator[tuple[float, Faces]]:
        for outcome in product(*outcomes):
            hitting = {index for _, indices in outcome for index in indices}
            faces = tuple(1 if index in hitting else SIDES for index in range(len(shots)))
            yield prod(chance for chance, _ in outcome), faces

    return _Fork(prod(map(len, outcomes)), ways())


def _by_sum(count: int) -> _Fork:
    def faces(extra: int) -> Faces:
        return tuple(1 + (extra + index) // count for index in range(count))

    chances = sum_chances(count).tolist()
    return _Fork(len(chances), ((chance, faces(extra)) for extra, chance in enumerate(chances)))


def solve(pos: Position, course: Course, budget: Budget) -> Ledger:
    """Raises Unsolved."""
    ledger, running = Ledger(), [Branch(1.0, pos, course)]
    while running:
        paused = [stop for branch in running for stop in _play(branch, (), ledger, budget)]
        running = fight_rounds(paused, ledger, budget)
    return ledger


def _play(
    branch: Branch, script: tuple[Faces, ...], ledger: Ledger, budget: Budget
) -> Iterator[Branch]:
    """Play on to the end, or to where a round of battle is to be fought."""
    chance, table = branch.chance, _Scripted(branch.pos, branch.course)
    table.script, settled = script, branch.settled
    while not table.over:
        if table.between_rounds and not settled and not current(table).retreated:
            table.charge(ledger, chance)
            yield Branch(chance, table, table.course)
            return
        state, course, losses = table.state, table.course, table.losses[:]
        try:
            table.advance()
        except _Fork as fork:
            budget.spend(fork.count * _BRANCH)
            table.losses = losses
            table.charge(ledger, chance)
            before = Position(table.rules, state)
            for share, faces in fork.ways:
                onward = Branch(chance * share, before, course, settled)
                yield from _play(onward, (*script, faces), ledger, budget)
            return
        script = ()
        if settled and table.events and table.events[-1].kind == "round":
            raise Unsolved("The battle goes on though neither side can score a hit.")
        settled = settled and bool(table.state.battle)
    table.report(ledger, chance)
