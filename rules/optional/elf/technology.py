from collections.abc import Iterable

from msgspec.structs import replace

from rules.editions.classic import technologies as printed
from rules.editions.classic.rockets import Rockets
from rules.engine.hooks import Rule
from rules.engine.hooks.turn import Discovery
from rules.engine.position import Position
from rules.engine.research import TWO_DICE
from rules.mechanisms.lettered_tables import DICE_TABLES
from rules.optional.elf.technologies.guns import Artillery, MultipleGuns, Radar
from rules.optional.elf.technologies.improvements import HeavyTanks, SuperCarriers, TroopTrucks

TECHNOLOGIES = (HeavyTanks, Radar, MultipleGuns, Artillery, TroopTrucks, SuperCarriers)
_ROLLS: dict[tuple[str, ...], int] = {
    (printed.JetPower.id,): 2,
    (Rockets.id,): 3,
    (printed.SuperSubmarines.id,): HeavyTanks.roll,
    (printed.LongRangeAircraft.id,): 5,
    (printed.IndustrialTechnology.id,): 6,
    (printed.HeavyBombers.id,): 7,
}


class ElfTechnology(Rule):
    id = "elf.technology"
    title = "Two-dice technology table"
    description = (
        "A breakthrough rolls two dice, on a table of the printed technologies and six more: heavy "
        "tanks, radar, multiple AA guns, artillery, troop trucks and super carriers."
    )
    assumes = ("research",)
    rulings = (
        "A result that you hold is rolled again. On a 4, you get whichever of the two you lack.",
        *(ruling for technology in TECHNOLOGIES for ruling in technology.rulings),
    )
    options = tuple(option for technology in TECHNOLOGIES for option in technology.options)
    conflicts = {
        **dict.fromkeys(DICE_TABLES, "Each has its own table for breakthroughs."),
        "third.no-research": "Without research, nobody could ever discover a new technology.",
    }

    def parts(self) -> Iterable[Rule]:
        return [technology(**self.option) for technology in TECHNOLOGIES]

    def discoveries(self, pos: Position, entries: list[Discovery]) -> list[Discovery]:
        table: dict[object, Discovery] = {}
        for entry in entries:
            if roll := _ROLLS.get(entry.choices):
                entry = replace(entry, category=TWO_DICE, roll=roll)
            key = entry.roll if entry.category == TWO_DICE else entry
            if twin := table.get(key):
                name, effect = f"{entry.name} or {twin.name}", f"{entry.effect} Or: {twin.effect}"
                choices = entry.choices + twin.choices
                entry = replace(entry, name=name, effect=effect, choices=choices, rule=self.id)
            table[key] = entry
        return list(table.values())
