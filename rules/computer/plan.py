"""A turn in the making: each mover has a choice, and the plan is worth what its spaces come to."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from rules.computer.appraisal import Appraisal
from rules.computer.gear import Gear
from rules.engine.state import Unit


class Choice(NamedTuple):
    effects: tuple[tuple[str, int], ...] = ()  # what it adds to the force in each space
    bonus: float = 0.0  # for being nearer the front, mostly
    path: tuple[str, ...] = ()
    target: str | None = None  # where a plane strikes, or a ship's troops land
    mission: str | None = None
    riders: tuple[Mover, ...] = ()


CARRIED = Choice()


class Mover:
    """Like units that go together."""

    def __init__(self, gear: Gear, units: list[Unit], stay: Choice) -> None:
        self.gear, self.units, self.stay = gear, units, stay
        self.choice = CARRIED
        self.reach: set[str] = set()  # the spaces on which it could have an effect
        self.recruits = 0  # how many it stands for, if they are yet to be placed

    def best(self, plan: Plan, toward: str | None, avoid: str | None) -> Choice | None:
        """Asked while it is off the board."""
        raise NotImplementedError

    def brings(self, plan: Plan, space: str) -> int:
        """The most that it could add to the force in a space within its reach."""
        raise NotImplementedError


class Plan:
    def __init__(self, scores: Appraisal, movers: list[Mover]) -> None:
        self.scores, self.movers = scores, movers
        self.force: dict[str, int] = defaultdict(int)
        self.worth = 0.0  # against an empty board; only changes mean anything
        self.log: list[tuple[Mover, Choice]] = []
        self.near: dict[str, list[Mover]] = defaultdict(list)
        for mover in movers:
            mover.choice = mover.stay
            for space, bits in mover.stay.effects:
                self.force[space] += bits
            for space in mover.reach:
                self.near[space].append(mover)

    def gain(self, space: str, bits: int) -> float:
        scores, force = self.scores[space], self.force[space]
        return scores[force + bits] - scores[force]

    def _set(self, mover: Mover, choice: Choice) -> None:
        old, force, worth = mover.choice, self.force, self.worth
        for space, bits in old.effects:
            scores, was = self.scores[space], force[space]
            worth += scores[was - bits] - scores[was]
            force[space] = was - bits
        for space, bits in choice.effects:
            scores, was = self.scores[space], force[space]
            worth += scores[was + bits] - scores[was]
            force[space] = was + bits
        self.worth = worth + choice.bonus - old.bonus
        self.log.append((mover, old))
        mover.choice = choice

    def assign(self, mover: Mover, choice: Choice) -> None:
        for rider in mover.choice.riders:
            self._set(rider, rider.stay)
        for rider in choice.riders:
            self._set(rider, CARRIED)
        self._set(mover, choice)

    def mark(self) -> tuple[int, float]:
        return len(self.log), self.worth

    def back_to(self, mark: tuple[int, float]) -> None:
        force = self.force
        while len(self.log) > mark[0]:
            mover, old = self.log.pop()
            for space, bits in mover.choice.effects:
                force[space] -= bits
            for space, bits in old.effects:
                force[space] += bits
            mover.choice = old
        self.worth = mark[1]

    def steer(self, mover: Mover, toward: str | None = None, avoid: str | None = None) -> bool:
        """Give a mover its best choice. Unless it is steered, only one that gains is taken."""
        if mover.choice is CARRIED:
            return False
        mark = self.mark()
        self.assign(mover, CARRIED)
        if choice := mover.best(self, toward, avoid):
            self.assign(mover, choice)
            if toward or avoid or self.worth > mark[1] + 1e-6:
                return True
        self.back_to(mark)
        return False

    def present(self, space: str) -> Iterable[Mover]:
        return [m for m in self.near[space] if any(at == space for at, _ in m.choice.effects)]
