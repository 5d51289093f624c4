from rules.editions.europe.combat.destroyers import DESTROYER
from rules.engine.hooks import Role, Rule
from rules.engine.position import Position
from rules.engine.state import Unit


class NavalGunfire(Rule):
    id = "joined.naval-gunfire"
    title = "Naval gunfire"
    description = (
        "Allied destroyers bombard at 3 (J42). A battleship may always support a landing, and "
        "its damage lasts through all the battles of a side's turn (J43)."
    )
    rulings = ("It bombards even after a sea battle or kamikazes in its zone, but once a turn.",)
    priority = 10  # after the kamikazes have had their say

    def hits_on(self, pos: Position, unit: Unit, role: Role, number: int) -> int:
        allied = role == "bombard" and pos.side(unit.owner) == "allies"
        return 3 if allied and pos.is_a(unit, DESTROYER) else number

    def may_bombard(self, pos: Position, ship: Unit, may: bool) -> bool:
        return may or pos.is_a(ship, "battleship")
