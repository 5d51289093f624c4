"""China's free infantry, and what a closed Burma Road costs (J24)."""

from collections.abc import Iterable, Mapping

from rules.editions.europe_pacific.turn.places import (
    ALLIES,
    AXIS,
    CHINA,
    CHINESE_FACTORIES,
    INFANTRY,
    USA,
    has_communists,
    held_by,
    on_turn,
)
from rules.engine.decisions import Step
from rules.engine.hooks import Phase, Rule, StepRunner
from rules.engine.position import Position
from rules.engine.state import NEW, PLACE
from rules.engine.table import Table
from rules.engine.words import counted, listed, squads
from rules.mechanisms.phase_steps import closing, opening
from rules.mechanisms.shares import Party, divide

PRICE = 3
CHARGE, LEVY, RECRUITS = "burma-road-charge", "china-levy", "chinese-recruits"


def raise_infantry(table: Table, power: str, space: str, count: int = 1) -> None:
    """Free infantry, which no factory's limit counts."""
    units = table.recruit(power, INFANTRY, space, count, NEW)
    whose = table.board.powers[power].adjective
    text = f"{table.name(space)} gets {count} free {whose} infantry"
    table.tell("placed", text, power=power, space=space, units=squads(units))


def _depots(pos: Position) -> list[str]:
    held = (site for site in CHINESE_FACTORIES if held_by(pos, ALLIES, site))
    return [site for site in held if not has_communists(pos, site)]


def _cuts(pos: Position) -> list[str]:
    return [space for space in pos.board.groups["burma-road"] if not held_by(pos, ALLIES, space)]


def _fee(pos: Position) -> int:
    return PRICE * len(_depots(pos)) if _cuts(pos) else 0


class ChinaLevy(Rule):
    id = "europe-pacific.china-levy"
    title = "China's levy"
    description = (
        "In each Allied turn Szechwan and Sikang get a free Chinese infantry each, if the Allies "
        f"hold them. While the Burma Road is closed the United States pays {PRICE} IPCs for each, "
        "just before income is collected (J24)."
    )
    rulings = (
        "The road gives no extra infantry, and no factory's limit counts free ones.",
        "Each other territory with a value that China holds as the turn begins recruits one "
        "more, at either factory.",
        "China buys infantry with American cash, within the limits of its factories.",
    )

    priority = 5  # after the convoys' changes to income, and before the income step is added

    def treasury(self, pos: Position, power: str, treasury: str) -> str:
        return USA if power == CHINA else treasury

    def income(self, pos: Position, power: str, income: int) -> int:
        return 0 if power == CHINA else income

    def dues(self, pos: Position, power: str) -> Iterable[tuple[str, int]]:
        if power == USA:
            yield "China's levy, with the Burma Road cut", -_fee(pos)

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        return (
            closing(phases, PLACE, CHARGE) if on_turn(pos, AXIS) else opening(phases, PLACE, LEVY)
        )

    def steps(self) -> Mapping[str, StepRunner]:
        return {CHARGE: self._charge, LEVY: self._levy, RECRUITS: self._recruits}

    def _charge(self, table: Table, _: Step) -> None:
        if ipcs := _fee(table):
            why = f"The Burma Road is cut at {listed(map(table.name, _cuts(table)))}"
            text = f"{why}: {table.power_name(USA)} pays {counted(ipcs, 'IPC')} for China's levy"
            table.earn(USA, -ipcs, "paid", text)

    def _levy(self, table: Table, _: Step) -> None:
        for site in _depots(table):
            raise_infantry(table, CHINA, site)
        table.next(RECRUITS)

    def _recruits(self, table: Table, step: Step) -> None:
        held = (s for s, p in table.state.held.items() if p == CHINA and s not in CHINESE_FACTORIES)
        count = sum(table.worth(space) > 0 and not has_communists(table, space) for space in held)
        depots = {site: Party(table.name(site), count, count) for site in _depots(table)}
        lead = f"China's other land recruits {count} infantry."
        for site, share in (divide(table, step, count, depots, [CHINA], lead) or {}).items():
            if share:
                raise_infantry(table, CHINA, site, share)
