from msgspec.structs import replace

from rules.engine.combat.salvos import kinds_in, kinds_like
from rules.engine.hooks import Role, Rule, Setting
from rules.engine.hooks.battle import Kinds, Targeting
from rules.engine.position import Position
from rules.engine.state import Unit

MARKSMEN = ("artillery", "fighter", "bomber", "battleship")


class CombatLosses(Rule):
    id = "realism.combat-losses"
    title = "Combat losses"
    description = (
        "On a 1, artillery, fighters, bombers and battleships pick their victim, and armor and "
        "defending heavy infantry pick any land unit. Other infantry hits fall on infantry, then "
        "on armor or artillery, and last on aircraft. Other armor hits fall on land units before "
        "aircraft."
    )
    rulings = (
        "Picked hits are placed first, one at a time. The other side then chooses its remaining "
        "casualties within these limits.",
        "Battleships pick when they bombard too. AA fire, air combat over a raid, rockets and "
        "atomic bombs never pick.",
        "A heavy unit has to take both its hits before any pass on to the next sort of unit.",
        "Under Low Luck, units that can pick roll ordinary dice, and infantry hits with limited "
        "targets have a total of their own.",
    )
    options = (Setting("picks_on", "A unit picks its victim on", 1, 1, 3),)

    def targeting(
        self, pos: Position, unit: Unit, role: Role, friends: Kinds, enemies: Kinds, aim: Targeting
    ) -> Targeting:
        if role == "anti-aircraft":
            return aim
        picking = replace(aim, picks_on=max(aim.picks_on, self.option["picks_on"]))
        land = kinds_in(pos, "land")
        if pos.is_a(unit, "armor"):
            return replace(picking, tiers=(land, *aim.tiers), picks_from=land)
        if pos.is_a(unit, "infantry"):
            if role == "defend" and unit.kind == "heavy_infantry":
                aim = replace(picking, picks_from=land)
            return replace(aim, tiers=(kinds_like(pos, "infantry"), land, *aim.tiers))
        return picking if any(pos.is_a(unit, kind) for kind in MARKSMEN) else aim
