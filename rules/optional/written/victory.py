"""Written rules on winning."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rules.editions.classic.victory import enemy_capitals
from rules.engine.hooks import Gauge, Moment, Sign
from rules.engine.position import Position
from rules.engine.state import Victory
from rules.engine.words import listed, sentence, side_name
from rules.optional.written.base import WrittenRule, held
from rules.optional.written.data import Goal
from rules.optional.written.prose import Prose

MOST_GAUGES = 2  # the bottom bar has no room for more


class _Progress(NamedTuple):
    shares: dict[str, int]  # by power
    goal: int
    unit: str
    boast: str  # follows "The Axis"


class Goals(WrittenRule):
    def _progress(self, pos: Position, goal: Goal, side: str) -> Iterator[_Progress]:
        powers = _powers(pos, side)

        def land(spaces: Iterable[str], needed: int, one: str, several: str) -> _Progress:
            ours = held(pos, powers[0], spaces)
            shares = Counter(pos.state.owners[space] for space in ours)
            unit = one if needed == 1 else several
            return _Progress(dict(shares), needed, unit, f"hold {listed(map(pos.name, ours))}")

        if goal.income is not None:
            shares = {power: pos.production(power) for power in powers}
            boast = f"have reached a production of {sum(shares.values())}"
            yield _Progress(shares, self._number(goal.income), "income", boast)
        if goal.hold:
            yield land(
                goal.hold, self._number(goal.at_least, len(goal.hold)), "territory", "territories"
            )
        if goal.capitals is not None:
            theirs = enemy_capitals(pos, side)
            yield land(
                theirs, min(self._number(goal.capitals), len(theirs) or 1), "capital", "capitals"
            )

    def _open_to(self, pos: Position, sides: Iterable[str]) -> list[tuple[Goal, str]]:
        goals = self.data.victory.goals
        return [(goal, side) for side in sides for goal in goals if goal.side in (None, side)]

    def victory(self, pos: Position, moment: Moment, victory: Victory | None) -> Victory | None:
        if victory:
            return victory
        # If both sides get there at once, the one that has just moved wins.
        for goal, side in self._open_to(pos, _sides(pos, *pos.state.turn)):
            if goal.moment == moment:
                parts = list(self._progress(pos, goal, side))
                if all(sum(part.shares.values()) >= part.goal for part in parts):
                    reason = f"{side_name(side)} {', and '.join(part.boast for part in parts)}"
                    return Victory(side, sentence(reason), rule=self.id)
        return None

    def gauges(self, pos: Position) -> Iterable[Gauge]:
        gauges = []
        for goal, side in self._open_to(pos, _sides(pos)):
            title = self.title if self._single() else f"Goal of {side_name(side)}"
            parts = self._progress(pos, goal, side)
            # A goal is only as near as the furthest of its parts.
            gauges.append(min((Gauge(title, *p[:3], spaces=goal.hold) for p in parts), key=_share))
        nearest = sorted(gauges, key=_share, reverse=True)
        return [gauge for gauge in gauges if gauge in nearest[:MOST_GAUGES]][:MOST_GAUGES]

    def _single(self) -> bool:
        """Whether the rule is this one goal, so that its title says whose the gauge is."""
        goal, *others = self.data.victory.goals
        return bool(self.data.description and goal.side and not others)

    def signs(self, pos: Position) -> Iterable[Sign]:
        yield from super().signs(pos)
        goals = self.data.victory.goals
        for space in dict.fromkeys(space for goal in goals for space in goal.hold):
            detail = " ".join(Prose(self).goal(goal) for goal in goals if space in goal.hold)
            yield Sign(space, "Objective", detail)


class LastRound(WrittenRule):
    """A part of its own, so that every other way to win comes first."""

    owner: str

    def victory(self, pos: Position, moment: Moment, victory: Victory | None) -> Victory | None:
        terms = self.data.victory
        if victory or moment != "round-end" or pos.state.round < self._number(terms.last_round):
            return victory
        over = f"Round {pos.state.round} is over"
        if terms.then:
            return Victory(terms.then, f"{over}, and time has run out.", rule=self.owner)
        totals = Counter({s: sum(map(pos.production, _powers(pos, s))) for s in _sides(pos)})
        (side, most), (_, next_most) = totals.most_common(2)
        if most == next_most:
            return None
        reason = f"{over}, and {side_name(side)} lead in production by {most} to {next_most}."
        return Victory(side, reason, rule=self.owner)

    def holdings(self, pos: Position, power: str) -> Iterable[str]:
        yield f"The game ends after round {self._number(self.data.victory.last_round)}"


def _share(gauge: Gauge) -> float:
    return sum(gauge.shares.values()) / gauge.goal


def _sides(pos: Position, *first: str) -> list[str]:
    return list(dict.fromkeys(map(pos.side, (*first, *pos.board.powers))))


def _powers(pos: Position, side: str) -> list[str]:
    return [power for power in pos.board.powers if pos.side(power) == side]
