from collections.abc import Iterable

from rules.engine.hooks import Rule, Sign
from rules.engine.position import Position
from rules.engine.words import counted, sentence
from rules.mechanisms.convoys import centre_income, convoys, disrupted, why_unpaid


class ConvoyCentres(Rule):
    id = "europe.convoys"
    title = "Convoy centres (E12, E13)"
    description = (
        "A convoy centre pays its printed owner while that side controls it, and never pays "
        "anyone else. The Soviet convoy also needs Archangel to be in Allied hands."
    )
    rulings = ("A power that can't collect without its capital gets nothing from convoys either.",)
    priority = -10  # part of the printed income, which other rules then change

    def income(self, pos: Position, power: str, income: int) -> int:
        return income + sum(centre_income(pos, power).values()) * pos.has_capital(power)

    def signs(self, pos: Position) -> Iterable[Sign]:
        for zone in convoys(pos):
            owner, worth = pos.spaces[zone].owner, counted(pos.worth(zone), "IPC")
            if not (owner and pos.spaces[zone].value):
                continue
            if why := why_unpaid(pos, zone):
                # The map shows who controls it, but not what a lost port does.
                tag = "" if disrupted(pos, zone) else "Pays 0"
                text = f"{pos.power_name(owner)} loses its {worth} while {why}"
                yield Sign(zone, tag, sentence(text), "bad")
