from collections.abc import Iterable, Mapping

from rules.editions.classic import technologies as printed
from rules.editions.classic.rockets import Rockets
from rules.engine.actions import Action, Refused, Research, Use
from rules.engine.decisions import Step
from rules.engine.hooks import Offer, Rule, Setting, StepRunner
from rules.engine.hooks.turn import Discovery
from rules.engine.position import Position
from rules.engine.research import develop, held, may_research
from rules.engine.state import PURCHASE, RESEARCH
from rules.engine.table import Table
from rules.engine.words import counted
from rules.mechanisms.lettered_tables import DICE_TABLES
from rules.mechanisms.outlays import cannot_pay
from rules.optional.realism.technologies import RULE
from rules.optional.realism.technologies.industrial import Industrial
from rules.optional.realism.technologies.new_units import (
    UNITS,
    AdvancedSubmarines,
    HeavyBombers,
    JetFighters,
)
from rules.optional.realism.technologies.rockets import BoughtRockets
from rules.optional.written.data import RuleData
from rules.optional.written.units import NewUnits, PurchaseLimits

TECHNOLOGIES = (AdvancedSubmarines, JetFighters, HeavyBombers, Industrial, BoughtRockets)
_BUY = "buy-technology"


def _turn(pos: Position) -> list[object]:
    return [pos.state.round, *pos.state.turn]


class BoughtTechnology(NewUnits, PurchaseLimits):
    """It remembers the last turn in which a technology was bought."""

    id = RULE
    title = "Bought technologies"
    description = (
        "No dice are rolled for research: each technology costs 5 IPCs. It lets you build a "
        "better, dearer unit, or rockets, and leaves the units that you have as they are. There "
        "are no long-range aircraft."
    )
    assumes = ("research",)
    rulings = (
        "Any number of technologies may be bought in a turn, and each can be used at once.",
        "Aircraft keep their printed ranges.",
        *(ruling for technology in TECHNOLOGIES for ruling in technology.rulings),
    )
    options = (
        Setting("technology_price", "Price of a technology", 5, 1),
        *(option for technology in TECHNOLOGIES for option in technology.options),
    )
    conflicts = {
        **dict.fromkeys((*DICE_TABLES, "elf.technology"), "Bought technologies have no table."),
        **dict.fromkeys(
            ("printed.axis-technology", "thompson.improved-prices"),
            "The printed technologies are not in a game with bought ones.",
        ),
        "third.no-research": "Without research, nobody could buy a technology.",
    }
    replaces = (
        printed.JetPower.id,
        Rockets.id,
        printed.SuperSubmarines.id,
        printed.LongRangeAircraft.id,
        printed.IndustrialTechnology.id,
        printed.HeavyBombers.id,
    )
    data = RuleData(title=title, units=UNITS)

    def parts(self) -> Iterable[Rule]:
        return [_NoTable(), *(technology(**self.option) for technology in TECHNOLOGIES)]

    def steps(self) -> Mapping[str, StepRunner]:
        return {_BUY: self._buy}

    def _bar(self, pos: Position, power: str, id: str) -> Refused | None:
        known = pos.rules.technologies
        if pos.state.phase not in (RESEARCH, PURCHASE) or not may_research(pos):
            return Refused("Technologies are bought at the start of a turn with research.", self.id)
        if power in pos.state.researched and pos.state.memory.get(self.id) != _turn(pos):
            return Refused("Other research has taken the place of this turn's.", self.id)
        if held(pos, power, id):
            return Refused(f"{pos.power_name(power)} has {known[id].name} already.", self.id)
        if (needed := known[id].requires) and not held(pos, power, needed):
            return Refused(f"{known[id].name} needs {known[needed].name} first.", self.id)
        return cannot_pay(pos, power, "research", self.option["technology_price"], self.id)

    def offers(self, pos: Position) -> Iterable[Offer]:
        label = f"Buy for {counted(self.option['technology_price'], 'IPC')}"
        for power in pos.state.turn if pos.state.phase in (RESEARCH, PURCHASE) else ():
            for id in pos.rules.technologies:
                if not self._bar(pos, power, id):
                    yield Offer(id, label, Step(_BUY, power, detail=id), icon="coins")

    def veto(self, pos: Position, action: Action) -> Refused | None:
        if isinstance(action, Research):
            return Refused("Technologies are bought in this game, with no dice.", self.id)
        if isinstance(action, Use) and action.offer in pos.rules.technologies:
            return self._bar(pos, pos.state.turn[0], action.offer)
        return super().veto(pos, action)

    def _buy(self, table: Table, step: Step) -> None:
        power, price = step.power, self.option["technology_price"]
        text = f"{table.power_name(power)} pays {counted(price, 'IPC')} for a technology"
        table.earn(power, -price, "research", text)
        table.set(researched=tuple(dict.fromkeys((*table.state.researched, power))))
        table.remember(self, _turn(table))
        develop(table, power, step.detail)


class _NoTable(Rule):
    id = "no-research-table"
    title = BoughtTechnology.title
    priority = 100  # whatever other rules have put on the table is for sale too

    def discoveries(self, pos: Position, entries: list[Discovery]) -> list[Discovery]:
        return []
