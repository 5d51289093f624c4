"""Japan's victory points (P16), and how each side wins (P17)."""

from collections.abc import Iterable, Mapping

from maps.topology import Board
from rules.editions.europe.turn.victory import HeldCapital
from rules.editions.pacific.turn.economies import capitals
from rules.editions.pacific.turn.treasuries import Treasuries
from rules.engine.events import Event
from rules.engine.hooks import Gauge, Moment
from rules.engine.hooks.gun import Raid
from rules.engine.hooks.turn import Record, Records
from rules.engine.position import Position
from rules.engine.state import Victory
from rules.engine.table import Table
from rules.engine.words import counted
from rules.mechanisms.interludes import in_interlude

JAPAN, USA = "japan", "usa"
POINTS = "victory-points"
IPCS_A_POINT, POINTS_TO_WIN, RUIN = 10, 22, 9


class PacificVictory(HeldCapital):
    """Its memory: points "scored" and "raided" away; IPCs "gained" since the last collection;
    and what Japan has "collected" in this turn.
    """

    id = "pacific.victory"
    title = "Victory and victory points (P16, P17)"
    description = (
        f"Japan scores a point for each full {IPCS_A_POINT} IPCs that it gains in a turn, and "
        f"loses one for each full {IPCS_A_POINT} that a raid costs it. It wins by ending a turn "
        f"with {POINTS_TO_WIN}, or by beginning one holding India, New South Wales or the United "
        f"States. The Allies win if Japan collects {RUIN} or less, or if the power that took "
        "Japan still holds it when its next turn begins."
    )
    rulings = (
        "Points never fall below 0.",
        f"Cash seized with a capital scores points, but does not lift a collection above {RUIN}.",
        "Without its capital Japan makes no collection: the game ends on the captor's turn.",
    )
    priority = 40  # after any rule that adds to a collection

    def _tally(self, pos: Position, key: str, otherwise: int = 0) -> int:
        return int(pos.state.memory.get(self.id, {}).get(key, otherwise))

    def _note(self, table: Table, **tallies: int) -> None:
        table.remember(self, table.state.memory.get(self.id, {}) | tallies)

    def _points(self, pos: Position) -> int:
        return self._tally(pos, "scored") - self._tally(pos, "raided")

    def _prizes(self, pos: Position, power: str) -> list[str]:
        if power != JAPAN:
            return [pos.board.powers[JAPAN].capital]
        return [*capitals(pos.board).values(), pos.board.powers[USA].capital]

    def decisive(self, pos: Position) -> Iterable[str]:
        return self._prizes(pos, JAPAN)

    def records(self, board: Board) -> Mapping[str, Record]:
        return {POINTS: Record("Victory points of Japan")}

    def recorded(self, pos: Position) -> Records:
        return {POINTS: self._points(pos)}

    def record(self, table: Table, stated: Records) -> None:
        if POINTS in stated:
            self._note(table, scored=int(stated[POINTS]) + self._tally(table, "raided"))

    def react(self, table: Table, event: Event) -> None:
        if event.kind not in ("income", "paid") or event.power != JAPAN or in_interlude(table):
            return
        handed_back = event.rule == Treasuries.id  # with a capital that was not taken after all
        if JAPAN in table.state.turn and (event.money > 0 or handed_back):
            self._note(table, gained=self._tally(table, "gained") + event.money)
        if event.kind == "income":
            self._note(table, collected=event.money)

    def collected(self, table: Table, power: str) -> None:
        if power != JAPAN:
            return
        gained = self._tally(table, "gained")
        points, ruined = gained // IPCS_A_POINT, self._tally(table, "collected") <= RUIN
        scored = self._tally(table, "scored") + points
        self._note(table, scored=scored, gained=0, ruined=ruined and table.has_capital(JAPAN))
        text = f"Japan scores {counted(points, 'victory point')} for {counted(gained, 'IPC')}"
        table.tell("note", f"{text}, and has {self._points(table)}", power=JAPAN)

    def raided(self, table: Table, raid: Raid) -> None:
        if raid.bill.payer != JAPAN:
            return
        if raid.power == JAPAN:  # its own bombs have burnt what its troops seized
            self._note(table, gained=max(self._tally(table, "gained") - raid.bill.ipcs, 0))
        elif points := min(raid.bill.ipcs // IPCS_A_POINT, self._points(table)):
            self._note(table, raided=self._tally(table, "raided") + points)
            text = f"Japan loses {counted(points, 'victory point')}, and has {self._points(table)}"
            table.tell("note", text, power=JAPAN, space=raid.space)

    def victory(self, pos: Position, moment: Moment, victory: Victory | None) -> Victory | None:
        if victory or moment != "turn-end" or JAPAN not in pos.state.turn:
            return super().victory(pos, moment, victory)
        if self._tally(pos, "ruined"):
            reason = f"Japan has collected only {counted(self._tally(pos, 'collected'), 'IPC')}."
            return Victory("allies", reason, rule=self.id)
        if (points := self._points(pos)) >= POINTS_TO_WIN:
            return Victory("axis", f"Japan has {points} victory points.", rule=self.id)
        return None

    def gauges(self, pos: Position) -> Iterable[Gauge]:
        parts = (
            (f"For each {IPCS_A_POINT} IPCs gained", self._tally(pos, "scored")),
            ("Lost to raids", -self._tally(pos, "raided")),
        )
        marks = (("Japan wins at the end of its turn", POINTS_TO_WIN),)
        shares = {JAPAN: self._points(pos)}
        yield Gauge("Victory points", shares, POINTS_TO_WIN, "points", parts, marks)
