"""The mathematics: rounds of fire as a Markov chain on (attackers left, defenders left).

Each side's states are numbered so that losses lead only to higher numbers, and the last is the
side destroyed. So one attacker state at a time can be settled, by one triangular solve.
"""

from collections.abc import Sequence
from functools import cache, cached_property, reduce
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from rules.engine.dice import SIDES

Chances = NDArray[np.float64]
Indices = NDArray[np.intp]

NEGLIGIBLE = 1e-15


@cache
def _binomial(dice: int, needs: int) -> Chances:
    if dice < 2:
        hit = min(needs, SIDES) / SIDES
        return np.array([1 - hit, hit] if dice else [1.0])
    return np.convolve(_binomial(dice // 2, needs), _binomial(dice - dice // 2, needs))


def hit_chances(dice: dict[int, int]) -> Chances:
    """The chance of each number of hits, given how many dice need each number."""
    chances = None
    for needs, count in dice.items():
        more = _binomial(count, needs)
        chances = more if chances is None else np.correlate(chances, more[::-1], "full")
    return _binomial(0, 0) if chances is None else chances


def sum_chances(dice: int) -> Chances:
    """The chance of each total of some dice, from the least up."""
    return reduce(np.convolve, [np.full(SIDES, 1 / SIDES)] * dice)


def capped(rows: Sequence[Chances], most: int) -> Chances:
    """A table of hit chances, in which `most` stands for that many or more."""
    table = np.zeros((len(rows), max(map(len, rows))))
    for line, row in zip(table, rows, strict=True):
        line[: len(row)] = row
    if table.shape[1] > most + 1:
        table[:, most] = table[:, most:].sum(axis=1)
    return table[:, : most + 1]


class Fire(Protocol):
    """What one side does to the other while the firers stay the same."""

    def by(self, firer: int) -> Chances:
        """The chances from each target state (rows) to each other."""

    def at(self, target: int) -> tuple[Indices | slice, Chances]:
        """The states that it can lead to, itself first, and their chances by firer state."""

    def alike(self, target: int, other: int) -> bool:
        """Whether two target states draw the same shots."""


class PlainFire:
    """Every hit is alike, so each target state has one path down."""

    def __init__(self, chances: Chances, following: Sequence[int]) -> None:
        self.chances, self.following = chances, following
        self.width = chances.shape[1] + 1

    def path(self, state: int) -> list[int]:
        path = [state]
        while (state := self.following[state]) != path[-1]:
            path.append(state)
        return path

    @cached_property
    def table(self) -> Chances:
        """Columns: exactly n hits, then n or more, which is what ends a path; each with a 0."""
        table = np.zeros((len(self.chances), 2 * self.width))
        table[:, : self.width - 1] = self.chances
        table[:, self.width : -1] = self.chances[:, ::-1].cumsum(axis=1)[:, ::-1]
        return table

    @cached_property
    def _columns(self) -> Indices:
        """For a path of each length. One that is cut short ends in a column of zeros."""
        columns = np.empty((self.width, self.width), np.intp)
        columns[:] = np.arange(self.width)
        columns.flat[:: self.width + 1] += self.width
        return columns

    @cached_property
    def _steps(self) -> Indices:
        steps = np.full((len(self.following),) * 2, -1)
        for state, line in enumerate(steps):
            path = self.path(state)[: self.width]
            line[path] = self._columns[len(path) - 1, : len(path)]
        return steps

    def by(self, firer: int) -> Chances:
        return np.take(self.table[firer], self._steps)

    def at(self, target: int) -> tuple[Indices, Chances]:
        path = np.array(self.path(target)[: self.width])
        return path, self.table.take(self._columns[len(path) - 1, : len(path)], axis=1)

    def alike(self, target: int, other: int) -> bool:
        return True


class MixedFire:
    """Hits of several sorts, or shots that depend on who is left to shoot at.

    `chances` is by case, firer state and outcome; `cases` by target state; and `falls` gives
    the state to which each outcome takes each target state.
    """

    def __init__(self, chances: Chances, cases: Indices, falls: Indices) -> None:
        self.chances, self.cases, self.falls = chances, cases, falls

    @staticmethod
    def _summed(columns: Indices, weights: Chances, width: int) -> Chances:
        cells = columns + width * np.arange(len(weights))[:, None]
        sums = np.bincount(cells.ravel(), weights.ravel(), len(weights) * width)
        return np.asarray(sums, np.float64).reshape(-1, width)

    def by(self, firer: int) -> Chances:
        return self._summed(self.falls, self.chances[self.cases, firer], len(self.falls))

    def at(self, target: int) -> tuple[slice, Chances]:
        columns, width = self.falls[target] - target, len(self.falls) - target
        return slice(target, None), self._summed(columns, self.chances[self.cases[target]], width)

    def alike(self, target: int, other: int) -> bool:
        return other == len(self.cases) - 1 or bool(self.cases[target] == self.cases[other])


Exchange = tuple[Fire | None, Fire | None]  # the attacker's and the defender's, at the same time


def last_shots(
    shape: tuple[int, ...], exchange: Exchange, firing: Sequence[int], spared: Sequence[int]
) -> Chances | None:
    """One exchange in which units that were hit before it fire too, if the tables can tell."""
    sides = []
    for side, fire in enumerate(reversed(exchange)):
        chances = np.zeros(shape[side])
        if not fire:
            chances[spared[side]] = 1
        elif fire.alike(firing[side], spared[side]):
            onward, losses = fire.at(spared[side])
            chances[onward] = losses[firing[1 - side]]
        else:
            return None
        sides.append(chances)
    return np.outer(*sides)


def endings(start: Chances, round: Sequence[Exchange], retreats: Sequence[bool]) -> Chances:
    """The chance that the fighting stops in each pair of states, given where it starts."""
    count, width = start.shape
    ended, same = np.zeros_like(start), np.eye(width)
    # What has arrived from stronger attackers, by the exchange that it faces next.
    waiting = [np.zeros_like(start) for _ in round]
    for state in range(count - 1):
        spared, turns = [], []
        for number, (attack, defence) in enumerate(round):
            hits = attack.by(state) if attack else same
            onward, losses = defence.at(state) if defence else (None, None)
            spared.append(hits if losses is None else losses[:, :1] * hits)
            turns.append((hits, onward, losses, waiting[(number + 1) % len(round)]))
        arrived = waiting[0][state]
        if len(round) > 1:
            late = waiting[1][state] @ spared[1]
            for number in range(2, len(round)):
                late = (late + waiting[number][state]) @ spared[number]
            arrived = arrived + late
        whole = spared[0]
        for part in spared[1:]:
            whole = whole @ part
        goes_on = whole.diagonal() < 1 - 1e-12  # not once the defender is gone, or in a standoff
        if retreats[state]:  # though not before the first round
            mass = start[state] * goes_on
            ended[state] = arrived + mass @ whole + start[state] - mass
        else:
            system = same - whole.T * goes_on
            visits = np.linalg.solve(system, arrived + start[state])
            mass = visits * goes_on
            ended[state] = visits - mass
        for number, (hits, onward, losses, later) in enumerate(turns):
            if number:
                mass = mass @ spared[number - 1] + waiting[number][state]
            if losses is not None:
                flow = (losses.T * mass) @ hits
                flow[0] = 0  # unharmed attackers are counted above
                later[onward] += flow
    ended[-1] = start[-1] + sum(part[-1] for part in waiting)
    return ended
