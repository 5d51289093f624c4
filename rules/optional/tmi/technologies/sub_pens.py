from collections.abc import Iterable

from rules.editions.classic.technologies import TechnologyRule
from rules.engine.decisions import Option
from rules.engine.hooks import Sign
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.mechanisms.pens import pen_shelter

PORTS = {"ussr": "karelia"}  # for a capital with no coast


def _site(pos: Position, power: str) -> str:
    return PORTS.get(power, pos.board.powers[power].capital)


class SubPens(TechnologyRule):
    id = "sub-pens"
    title = "Submarine Pens"
    description = "Submarines beside your capital (U.S.S.R.: Karelia) may shelter from aircraft."
    rulings = ("A pen shelters its own power's submarines, while its side holds the territory.",)
    category = "C"
    roll = 2

    def shelters(self, pos: Position, unit: Unit) -> Iterable[Option]:
        known = pos.knows(unit.owner, self.id)
        return pen_shelter(pos, unit, _site(pos, unit.owner)) if known else ()

    def signs(self, pos: Position) -> Iterable[Sign]:
        for power, facts in pos.board.powers.items():
            if pos.knows(power, self.id) and pos.friendly(power, site := _site(pos, power)):
                detail = f"{facts.adjective} submarines off this coast may shelter from aircraft."
                yield Sign(site, "Sub pen", detail)
