"""How each side wins (J9-J11, J48)."""

from collections import Counter
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from maps.topology import Board
from rules.editions.europe_pacific.turn.factory_states import fragile
from rules.editions.europe_pacific.turn.places import ALLIES, AXIS, GERMANY, JAPAN, held_by, on_turn
from rules.editions.europe_pacific.turn.victory_bid import target
from rules.editions.pacific.combat.kamikazes import kamikazes_left
from rules.engine.decisions import Step
from rules.engine.events import Event
from rules.engine.hooks import Gauge, Moment, Phase, Rule, StepRunner
from rules.engine.hooks.gun import Raid
from rules.engine.hooks.turn import Record, Records
from rules.engine.position import Position, remembered
from rules.engine.state import COMBAT, PURCHASE, Victory
from rules.engine.table import Table
from rules.engine.turn import CHECK_VICTORY
from rules.engine.words import counted
from rules.mechanisms.phase_steps import opening

CAPITALS = (GERMANY, JAPAN)  # the territories share their powers' ids
MARKERS_A_POINT = 7
HOLDING_MARGIN = 2
IPCS_A_POINT = 10
CONQUEST = Step(CHECK_VICTORY, detail="conquest")
RAIDED = "raid-points"

Points = Iterable[tuple[str, int]]


class Scoring(Rule):
    """A rule that gives the Axis victory points, or takes some away."""

    def _points(self, pos: Position) -> Points:
        raise NotImplementedError


@remembered
def points(pos: Position) -> tuple[tuple[str, int], ...]:
    """What makes up the Axis total."""
    scoring = (rule for rule in pos.rules.rules if isinstance(rule, Scoring))
    return tuple(part for rule in scoring for part in rule._points(pos))


def total(pos: Position) -> int:
    return sum(amount for _, amount in points(pos))


class AlliedVictory(Rule):
    id = "europe-pacific.allied-victory"
    title = "Allied victory"
    description = "The Allies win the moment that they capture Germany or Japan (J9)."
    rulings = ("Troops that land in an empty Japan must first get past any kamikazes.",)
    priority = 30  # its check follows all else that opens the combat phase

    def react(self, table: Table, event: Event) -> None:
        if event.kind == "captured" and event.space in CAPITALS:
            at_risk = event.space == JAPAN and table.attacking and kamikazes_left(table)
            table.next(*() if at_risk else (CONQUEST,))

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        return [replace(p, opening=(*p.opening, CONQUEST)) if p.id == COMBAT else p for p in phases]

    def victory(self, pos: Position, moment: Moment, victory: Victory | None) -> Victory | None:
        for capital in CAPITALS:
            if held_by(pos, ALLIES, capital):
                return Victory(ALLIES, f"{pos.name(capital)} has fallen.", rule=self.id)
        return victory


class AxisVictory(Scoring):
    id = "europe-pacific.victory-points"
    title = "Axis victory points"
    description = (
        "The Axis scores the value of each territory where it holds a limited or captured "
        f"factory, and 1 for every {MARKERS_A_POINT} control markers that it has more than the "
        "Allies. Points are counted afresh, never saved (J10). It wins by ending its turn on "
        f"the target, or by beginning one within {HOLDING_MARGIN} of it (J11)."
    )
    rulings = (
        "A side has a marker on each territory, centre and route that it controls and that "
        "began as the other side's, however little it is worth.",
        "Only the start and the end of Axis turns count.",
    )
    priority = -1

    def _points(self, pos: Position) -> Points:
        markers = Counter[str]()
        for space, owner in pos.state.owners.items():
            first, side = pos.spaces[space].owner, pos.side(owner)
            markers[side] += bool(first and pos.side(first) != side)
            if side == AXIS and fragile(pos, space):
                yield f"Factory in {pos.name(space)}", pos.worth(space)
        lead = max(markers[AXIS] - markers[ALLIES], 0)
        count = f"{markers[AXIS]} Axis less {markers[ALLIES]} Allied"
        yield f"Markers: {count}, 1 for each {MARKERS_A_POINT}", lead // MARKERS_A_POINT

    def gauges(self, pos: Position) -> Iterable[Gauge]:
        goal = target(pos)
        marks = (
            ("The Axis wins if it begins its turn here", goal - HOLDING_MARGIN),
            ("The Axis wins if it ends its turn here", goal),
        )
        sites = tuple(space for space in pos.land() if fragile(pos, space, GERMANY))
        shares = {GERMANY: total(pos)}
        yield Gauge("Axis victory", shares, goal, "points", points(pos), marks, sites)

    def victory(self, pos: Position, moment: Moment, victory: Victory | None) -> Victory | None:
        if moment not in ("turn-start", "turn-end") or not on_turn(pos, AXIS):
            return victory
        verb, margin = ("ends", 0) if moment == "turn-end" else ("begins", HOLDING_MARGIN)
        if total(pos) < target(pos) - margin:
            return victory
        score = f"{total(pos)} victory points, against a target of {target(pos)}"
        return Victory(AXIS, f"The Axis {verb} its turn with {score}.", rule=self.id)


class RaidVictoryPoints(Scoring):
    """Remembers the points that raids have cost since the last Axis turn."""

    id = "joined.raid-victory-points"
    title = "Raids cost victory points"
    description = (
        f"Each full {IPCS_A_POINT} IPCs that one power's raid takes from the territory of Germany "
        "or of Japan costs the Axis a victory point, until its next turn has begun (J48)."
    )
    rulings = ("Only cash that is really lost counts. Powers and targets are not added together.",)

    def _lost(self, pos: Position) -> int:
        return int(pos.state.memory.get(self.id, 0))

    def _points(self, pos: Position) -> Points:
        return [("Raids on the capitals", -self._lost(pos))] if self._lost(pos) else []

    def records(self, board: Board) -> Mapping[str, Record]:
        return {RAIDED: Record("Victory points lost to this round's raids")}

    def recorded(self, pos: Position) -> Records:
        return {RAIDED: self._lost(pos)} if self._lost(pos) else {}

    def record(self, table: Table, stated: Records) -> None:
        if RAIDED in stated:
            table.remember(self, stated[RAIDED])

    def raided(self, table: Table, raid: Raid) -> None:
        if raid.space in CAPITALS and (lost := raid.bill.ipcs // IPCS_A_POINT):
            table.remember(self, self._lost(table) + lost)
            table.tell("note", f"The Axis is {counted(lost, 'victory point')} down for this round")

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        return opening(phases, PURCHASE, "forget-raids") if on_turn(pos, AXIS) else phases

    def steps(self) -> Mapping[str, StepRunner]:
        return {"forget-raids": lambda table, _: table.remember(self, 0)}
