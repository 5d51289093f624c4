"""What categories B and C share: the author's own order for category A."""

from msgspec.structs import replace

from rules.editions.classic.rockets import Rockets
from rules.editions.classic.technologies import SuperSubmarines
from rules.engine.hooks import Rule
from rules.engine.hooks.turn import Discovery
from rules.engine.position import Position

RULINGS = (
    "A breakthrough rolls one die for the category and one for the technology. With B and C "
    "both in play, 1-2 is A, 3-4 is B and 5-6 is C; with only one of them, odd is A.",
    "Category A is the printed table, but with super submarines on 2 and rockets on 3.",
    "A result whose prerequisite you lack gives you the prerequisite. For one that you already "
    "hold, both dice are rolled again.",
    "Technologies that other rules add to category A form one more list for the first die to "
    "pick, so that every entry stays equally likely.",
)

# The rules that add to the printed table of one die, and so go with no other way to research.
DICE_TABLES = (
    "tmi.technology-b",
    "tmi.technology-c",
    "thompson.super-flattops",
    "thompson.liberty-ships",
    "thompson.spruce-goose",
)

_ROLLS: dict[tuple[str, ...], int] = {(SuperSubmarines.id,): 2, (Rockets.id,): 3}


class LetteredTables(Rule):
    id = "lettered-tables"
    title = "Technology categories"

    def discoveries(self, pos: Position, entries: list[Discovery]) -> list[Discovery]:
        return [replace(entry, roll=_ROLLS.get(entry.choices, entry.roll)) for entry in entries]
