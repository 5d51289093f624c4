"""A game in figures: what each power had after each round, and how its dice fell."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist

from rules.engine.dice import SIDES
from rules.engine.events import Event
from rules.engine.position import Position
from rules.engine.timeline import Timeline


@dataclass
class Luck:
    """Only dice that were shots count. Hits that a rule gives without a roll are no luck."""

    dice: int = 0
    hits: int = 0
    expected: float = 0
    variance: float = 0

    def add(self, face: int, needs: int) -> None:
        chance = min(needs, SIDES) / SIDES
        self.dice += 1
        self.hits += face <= needs
        self.expected += chance
        self.variance += chance * (1 - chance)

    @property
    def deviations(self) -> float:
        """How far the hits are from those expected, in standard deviations."""
        return (self.hits - self.expected) / sqrt(self.variance) if self.variance else 0

    @property
    def rank(self) -> float:
        """About what share of fair games would have had fewer hits with the same shots."""
        return NormalDist().cdf(self.deviations)


def luck(powers: Iterable[str], events: Iterable[Event]) -> dict[str, Luck]:
    found = {power: Luck() for power in powers}
    for event in events:
        for die in event.dice:
            if die.needs > 0 and (owner := die.owner or event.power):
                found[owner].add(die.face, die.needs)
    return found


@dataclass(frozen=True)
class Standing:
    income: int  # what its land is worth, even while its capital is lost
    unit_value: int
    territories: int
    cash: int
    luck: Luck  # in this round alone


@dataclass(frozen=True)
class Round:
    number: int | None  # None for the position with which the game began
    finished: bool
    powers: dict[str, Standing]


def _standings(pos: Position, events: Iterable[Event]) -> dict[str, Standing]:
    powers, owners = pos.board.powers, list(pos.land().values())
    value, lucks = dict.fromkeys(powers, 0), luck(powers, events)
    for unit in pos.all_units():
        value[unit.owner] += pos.kind(unit).cost
    return {
        p: Standing(pos.production(p), value[p], owners.count(p), pos.cash(p), lucks[p])
        for p in powers
    }


def ledger(
    timeline: Timeline, position_at: Callable[[Timeline, int], Position] = Timeline.position_at
) -> list[Round]:
    """The start, then each round as it ended, or as it stands."""
    rounds = []
    for number, turns in reversed(timeline.rounds.items()):  # as positions are found by undoing
        if entries := [timeline.entries[index] for turn in turns for index in turn.entries]:
            events = (event for entry in entries for event in entry.events)
            standings = _standings(position_at(timeline, turns[-1].end), events)
            rounds.append(Round(number, turns[-1] is not timeline.turns[-1], standings))
    return [Round(None, True, _standings(position_at(timeline, 0), ())), *reversed(rounds)]
