from collections.abc import Iterable, Sequence

from rules.engine.combat.forces import sides
from rules.engine.hooks import Rule, Setting
from rules.engine.position import Position
from rules.engine.state import Unit


class RaidFighterModifier(Rule):
    id = "joined.raid-fighter-modifier"
    title = "Fighters change raid damage"
    description = (
        "If a bomber gets through, each surviving escort adds 1 to the raid's damage, and each "
        "surviving interceptor takes 1 off (J49g)."
    )
    rulings = (
        "The damage is never less than 0.",
        "This comes before a fragile factory's limit, and before victory points are counted.",
    )
    needs = ("joined.advanced",)
    options = (Setting("each", "IPCs for each fighter", 1, 1, 6),)

    def raid_damage(self, pos: Position, space: str, damage: int) -> int:
        raiders, interceptors = sides(pos) if pos.state.battle else ([], [])
        escorts = sum(not pos.kind(plane).raids for plane in raiders)
        return max(0, damage + self.option["each"] * (escorts - len(interceptors)))

    def briefing(self, pos: Position, units: Sequence[Unit], space: str) -> Iterable[str]:
        if units[0].mission:
            each = self.option["each"]
            yield f"Each escort left adds {each} to the damage; each interceptor takes {each} off."
