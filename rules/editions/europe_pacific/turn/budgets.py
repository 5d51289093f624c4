"""Factories that have a budget, or a rule of their own, in place of a count (J26, J33-J37)."""

from typing import ClassVar

from rules.editions.europe_pacific.turn.factory_states import ground_troops
from rules.editions.europe_pacific.turn.places import (
    INFANTRY,
    MIDDLE_EAST,
    SIBERIA,
    UK,
    USSR,
    holdings,
)
from rules.engine.actions import Refused
from rules.engine.factories import UNLIMITED, factories
from rules.engine.hooks import Rule
from rules.engine.hooks.building import Quota
from rules.engine.position import Position

COMMONWEALTH_IPCS = 12
EGYPT = "egypt"


class _Budget(Rule):
    sites: ClassVar[tuple[str, ...]]
    power: ClassVar[str | None] = UK  # None: whoever holds the site
    region: ClassVar[str]  # the land whose value, with the Middle East's, is the budget
    of: ClassVar[str] = "IPCs of ground troops"

    def _ipcs(self, pos: Position, power: str) -> int:
        return holdings(pos, pos.side(power), self.region, MIDDLE_EAST)

    def _kinds(self, pos: Position) -> list[str]:
        return ground_troops(pos)

    def quotas(self, pos: Position, power: str, quotas: list[Quota]) -> list[Quota]:
        sites = tuple(site for site in self.sites if site in factories(pos, power))
        if not sites or self.power not in (None, power):
            return quotas
        prices = {kind: pos.price(power, kind) for kind in self._kinds(pos)}
        budget = Quota(sites, self._ipcs(pos, power), prices, self.of, self.id)
        return [*(quota for quota in quotas if quota.sites[0] not in sites), budget]


class CommonwealthBudget(_Budget):
    id = "europe-pacific.commonwealth-budget"
    title = "The Commonwealth's budget"
    description = (
        f"Britain places up to {COMMONWEALTH_IPCS} IPCs of ground troops a turn in India and "
        "New South Wales together, split as it likes (J26)."
    )
    rulings = ("This takes the place of their counts of ground troops.",)
    sites = ("india", "new-south-wales")

    def _ipcs(self, pos: Position, power: str) -> int:
        return COMMONWEALTH_IPCS


class IndiaBudget(_Budget):
    id = "joined.india-budget"
    title = "India's budget"
    description = (
        "Britain places ground troops in India that cost up to the value of what the Allies "
        "then hold of India, Burma and the Middle East: at most 14 IPCs (J34)."
    )
    sites = ("india",)
    region = "india-budget"


class AnzacBudget(_Budget):
    id = "joined.anzac-budget"
    title = "Australia's budget"
    description = (
        "Britain places ground troops in New South Wales that cost up to the value of what the "
        "Allies then hold of Australia, New Zealand and the Middle East: at most 19 IPCs (J35)."
    )
    rulings = ("The Middle East counts in full for every budget.",)
    sites = ("new-south-wales",)
    region = "anzac-budget"


class EgyptBudget(_Budget):
    id = "joined.egypt-budget"
    title = "Egypt's budget"
    description = (
        "Whoever holds Egypt places units of any kind there that cost up to the value of what "
        "its side then holds of the Middle East and North Africa (J37)."
    )
    sites = (EGYPT,)
    power = None
    region = "north-africa"
    of = "IPCs of units"

    def _kinds(self, pos: Position) -> list[str]:
        return list(pos.rules.kinds)

    def factories(self, pos: Position, power: str, limits: dict[str, int]) -> dict[str, int]:
        return limits | {EGYPT: UNLIMITED} if EGYPT in limits else limits


class SiberianInfantry(Rule):
    id = "joined.siberian-infantry"
    title = "Siberian infantry"
    description = "For the USSR, Siberia places only infantry, but any number of them (J33)."

    def quotas(self, pos: Position, power: str, quotas: list[Quota]) -> list[Quota]:
        return [quota for quota in quotas if power != USSR or SIBERIA not in quota.sites]

    def placement_bar(
        self, pos: Position, power: str, kind: str, space: str, bar: Refused | None
    ) -> Refused | None:
        if (power, space) == (USSR, SIBERIA) and kind != INFANTRY:
            return Refused("Siberia places only infantry.", self.id)
        return bar
