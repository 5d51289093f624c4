from collections.abc import Iterable

from msgspec.structs import replace

from maps.topology import Board
from rules.engine.combat.forces import current
from rules.engine.decisions import Option
from rules.engine.factories import UNLIMITED
from rules.engine.hooks import Rule
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.engine.units import UnitKind

PARTED = {"western-canada", "eastern-canada-sz"}


class ThirdEdition(Rule):
    id = "third.edition"
    title = "3rd edition rules"
    description = (
        "Defending submarines may submerge instead of withdrawing, and aircraft may retreat from "
        "an amphibious assault. AA guns may share a territory, though only one fires. Ships may "
        "be placed among enemies, and Western Canada has no Atlantic coast."
    )
    assumes = ("withdrawing-subs", "western-canada")
    rulings = (
        "Each submarine submerges or not by itself, after any round, and others may withdraw in "
        "the same round. It surfaces in the same zone when the battle is over.",
        "Troops may land once every defender has sunk, withdrawn or submerged.",
        "The aircraft leave an assault all together, and the land units fight on.",
    )
    needs = ("printed.hostile-placement",)

    def board(self, board: Board) -> Board:
        parted = {
            id: replace(space, borders=tuple(b for b in space.borders if b not in PARTED))
            for id, space in board.spaces.items()
            if id in PARTED
        }
        return replace(board, spaces=board.spaces | parted)

    def fixture_limit(self, pos: Position, kind: UnitKind, limit: int) -> int:
        return UNLIMITED if kind.gun else limit

    def may_retreat(self, pos: Position, unit: Unit, may: bool) -> bool:
        return may or pos.kind(unit).domain == "air"

    def shelters(self, pos: Position, unit: Unit) -> Iterable[Option]:
        zone = current(pos).space
        yield Option(zone, "Submerge", zone)
