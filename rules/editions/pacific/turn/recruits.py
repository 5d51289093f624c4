"""China's recruits (P6)."""

from collections.abc import Iterable, Mapping, Sequence

from rules.editions.pacific.turn.chinese_army import CHINA, INFANTRY
from rules.engine.actions import Refused
from rules.engine.decisions import Step
from rules.engine.hooks import Phase, Rule, StepRunner
from rules.engine.position import Position
from rules.engine.state import NEW, PLACE, Unit
from rules.engine.table import Table
from rules.engine.words import squads
from rules.mechanisms.phase_steps import opening

ARRIVE = "chinese-recruits"


def _depot(pos: Position) -> str:
    return pos.board.powers[CHINA].capital


def recruits(pos: Position) -> tuple[int, bool]:
    """Those for its land, and whether the Burma Road adds one.

    In China's turn they are counted as it began; at other times, as if it began now.
    """
    owners = pos.state.held if CHINA in pos.state.turn else pos.state.owners
    land = sum(owner == CHINA and pos.worth(space) > 0 for space, owner in owners.items())
    return land, all(owners.get(s) in pos.allies(CHINA) for s in pos.board.groups["burma-road"])


class ChineseRecruits(Rule):
    id = "pacific.recruits"
    title = "China's recruits (P6)"
    description = (
        "China has no money. As the American turn begins it earns one infantry for each of its "
        "territories that has a value, and one more if the Allies hold the whole Burma Road. "
        "They arrive in Szechwan when units are placed."
    )
    rulings = (
        "None come while Japan holds Szechwan, and nothing else is built there (unconfirmed).",
        "They do come if it was freed earlier in the same turn.",
        "The fall of Szechwan costs the United States no cash (unconfirmed).",
    )
    priority = 30  # no other rule can give China an income

    def needs_capital(self, pos: Position, power: str, needs: bool) -> bool:
        return needs and power != CHINA

    def income(self, pos: Position, power: str, income: int) -> int:
        return 0 if power == CHINA else income

    def purchase_bar(self, pos: Position, power: str, kind: str) -> Refused | None:
        return Refused("China has no money: it recruits.", self.id) if power == CHINA else None

    def idle_factory(self, pos: Position, power: str, site: str) -> Refused | None:
        if site == _depot(pos):
            return Refused(f"Only China's recruits are placed in {pos.name(site)}.", self.id)
        return None

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        return opening(phases, PLACE, ARRIVE) if CHINA in pos.state.turn else phases

    def steps(self) -> Mapping[str, StepRunner]:
        return {ARRIVE: self._arrive}

    def _arrive(self, table: Table, _: Step) -> None:
        count, depot = sum(recruits(table)), _depot(table)
        if not table.friendly(CHINA, depot):
            table.tell("note", f"China gets no recruits without {table.name(depot)}", power=CHINA)
        elif count:
            units = squads(table.recruit(CHINA, INFANTRY, depot, count, NEW))
            text = f"China recruits {count} infantry in {table.name(depot)}"
            table.tell("placed", text, power=CHINA, space=depot, units=units)

    def briefing(self, pos: Position, units: Sequence[Unit], space: str) -> Iterable[str]:
        if units[0].mission and pos.state.owners.get(space) == CHINA:
            yield "China has no money, so a raid costs it nothing."

    def holdings(self, pos: Position, power: str) -> Iterable[str]:
        if power != CHINA:
            return
        (land, road), depot = recruits(pos), pos.name(_depot(pos))
        if not pos.friendly(CHINA, _depot(pos)):
            yield f"No recruits while {depot} is lost"
        else:
            by_road = "1 by the Burma Road" if road else "the Burma Road is closed"
            yield f"{land + road} infantry a turn in {depot}: {land} for land, and {by_road}"
