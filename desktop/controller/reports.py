"""Reading the history back: this turn's battles, and the turn that has just ended."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from rules.engine.combat.casualties import CASUALTIES
from rules.engine.events import Die, Event, Squad
from rules.engine.game import Game
from rules.engine.patches import patched
from rules.engine.position import Position
from rules.engine.state import NONCOMBAT_MOVE, PURCHASE
from rules.engine.turn import stages, turns
from rules.engine.words import listed, sentence, tally


def events_since(game: Game, kind: str, skip: int = 0) -> list[Event]:
    """The events after the last one of a kind; with `skip`, those of an earlier such stretch."""
    found: list[Event] = []
    for event in (event for entry in reversed(game.history) for event in reversed(entry.events)):
        if event.kind == kind:
            if not skip:
                break
            skip, found = skip - 1, []
        else:
            found.append(event)
    return [] if skip else found[::-1]


@dataclass
class Report:
    """One battle, raid or burst of fire, so far."""

    title: str
    space: str
    attacker: str
    forces: tuple[Squad, ...] = ()  # as it opened
    rounds: list[list[Event]] = field(default_factory=lambda: [[]])  # opening fire comes first
    outcome: str = ""
    burst: bool = False  # fire outside any battle

    @property
    def dice(self) -> list[Die]:
        return [die for events in self.rounds for event in events for die in event.dice]

    def squads(self, kind: str) -> Counter[tuple[str, str]]:
        """The units in all events of a kind, by owner and kind of unit."""
        total: Counter[tuple[str, str]] = Counter()
        for event in (event for events in self.rounds for event in events if event.kind == kind):
            total.update({(squad.owner, squad.kind): squad.count for squad in event.units})
        return total

    def last_dice(self, owner: str, kind: str) -> list[Die]:
        dice = (die for event in self.rounds[-1] for die in event.dice)
        return [die for die in dice if (die.owner, die.kind) == (owner, kind)]


def battle_reports(game: Game) -> list[Report]:
    """What has been fought in this phase, in order."""
    reports: list[Report] = []
    in_battle = False
    for event in events_since(game, "phase"):
        if event.kind == "battle":
            abbreviated = event.text.endswith(game.position.name(event.space))  # as U.S.A. is
            title = event.text if abbreviated else event.text.removesuffix(".")
            reports.append(Report(title, event.space, event.power, event.units))
            in_battle = True
        elif event.kind == "fired" and not in_battle:
            title = re.split("[,:]", event.text)[0]  # who fires, and where
            if not reports or reports[-1].title != title:
                reports.append(Report(title, event.space, game.state.turn[0], burst=True))
            reports[-1].rounds[-1].append(event)
        elif not reports:
            continue
        elif event.kind == "round":
            reports[-1].rounds.append([])
        elif event.kind == "outcome" and in_battle:
            reports[-1].outcome, in_battle = event.text, False
        else:
            reports[-1].rounds[-1].append(event)
    decision = game.state.decision
    choosing_losses = decision and decision.topic == CASUALTIES
    for report in reports:
        if report.burst and not (choosing_losses and report is reports[-1]):
            report.outcome = _toll(game.position, report)
    return reports


def _toll(pos: Position, report: Report) -> str:
    """What a burst of fire came to."""
    lost = Counter[str]()
    for (_, kind), count in report.squads("lost").items():
        lost[kind] += count
    if not lost:
        return "A hit, but nothing is lost." if any(d.hit for d in report.dice) else "No hits."
    planes = all(pos.rules.kinds[kind].domain == "air" for kind in lost)
    flying = any(die.kind and pos.rules.kinds[die.kind].domain == "air" for die in report.dice)
    firers = "The planes" if flying else "The guns"
    return f"{firers} {'shoot down' if planes else 'destroy'} {tally(pos, lost)}."


@dataclass
class Recap:
    powers: tuple[str, ...]
    bought: list[Squad]
    lost: list[Squad]
    destroyed: list[Squad]
    lines: list[tuple[str, str]]  # an icon's name and a sentence


def merged(squads: list[Squad]) -> list[Squad]:
    total: Counter[tuple[str, str]] = Counter()
    for squad in squads:
        total[squad.owner, squad.kind] += squad.count
    return [Squad(owner, kind, count) for (owner, kind), count in total.items()]


def worth(pos: Position, squads: list[Squad]) -> int:
    return sum(pos.rules.kinds[squad.kind].cost * squad.count for squad in squads)


def _in_one_breath(pos: Position, events: Iterable[Event]) -> list[str]:
    """Sentences that differ only in the place with which they end are said as one."""
    places: dict[str, list[str]] = {}
    for event in events:
        name = pos.name(event.space) if event.space else ""
        lead = event.text.removesuffix(f" {name.removesuffix('.')}.")
        places.setdefault(lead, []).extend([name] if lead != event.text else [])
    return [
        sentence(f"{lead} {listed(dict.fromkeys(names))}") if names else lead
        for lead, names in places.items()
    ]


def last_turn(game: Game) -> Recap | None:
    """The turn that the last action ended."""
    pos, events = game.position, events_since(game, "turn", skip=1)
    ending = patched(game.state, game.history[-1].back)
    if NONCOMBAT_MOVE not in stages(Position(game.rules, ending)) or (
        ending.phase == PURCHASE and NONCOMBAT_MOVE not in stages(pos)
    ):
        return None  # a sum was spent outside the turn, or is about to be
    power = ending.turn[0]
    # Land taken by a move that was then taken back is not news.
    taken = {
        event.space: event
        for event in events
        if event.kind == "captured" and pos.state.owners.get(event.space) == event.power
    }
    icons = {"technology": "flask", "forfeited": "warning", "income": "coins"}
    charging = {rule.id for rule in pos.rules.rules} if len(ending.turn) > 1 else set()
    lines = [("flag", text) for text in _in_one_breath(pos, taken.values())]
    outcomes = (e for e in events if e.kind == "outcome" and e.space not in taken)
    lines += [("battle", text) for text in _in_one_breath(pos, outcomes)]
    for event in events:
        # Plunder, and what rules charge other than for raids, whose outcome tells of the cost.
        if event.kind == "paid" and (event.money > 0 or event.rule in charging):
            lines.append(("coins", event.text))
        if event.kind in icons:
            lines.append((icons[event.kind], event.text))
    # What rules settle as the turn closes is seen nowhere else.
    closing = (e for e in events if e.kind == "note" and e in game.history[-1].events)
    lines += [("dice" if event.dice else "flag", event.text) for event in closing]
    losses = merged([squad for event in events if event.kind == "lost" for squad in event.units])
    return Recap(
        ending.turn,
        merged([Squad(placed.power, placed.kind, placed.count) for placed in ending.placed]),
        [squad for squad in losses if squad.owner in pos.allies(power)],
        [squad for squad in losses if squad.owner not in pos.allies(power)],
        lines,
    )


def earlier_conquests(game: Game) -> list[tuple[str, list[str]]]:
    """The land that each other power has taken since the one on turn last played."""
    found = []
    for skip in range(2, len(turns(game.position))):
        taken: dict[str, list[str]] = {}
        for event in events_since(game, "turn", skip):
            if event.kind == "captured" and game.state.owners.get(event.space) == event.power:
                taken.setdefault(event.power, []).append(event.space)
        found += [(power, list(dict.fromkeys(spaces))) for power, spaces in taken.items()]
    return found[::-1]
