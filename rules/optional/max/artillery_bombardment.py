from msgspec.structs import replace

from rules.engine.combat.salvos import kinds_like
from rules.engine.hooks import Rule
from rules.engine.hooks.battle import Salvo
from rules.engine.position import Position
from rules.engine.state import Battle


class ArtilleryBombardment(Rule):
    id = "max.artillery-bombardment"
    title = "Artillery bombardment"
    description = (
        "Attacking artillery has one extra shot before a land battle. Its victims leave at once, "
        "and nothing fires back. It then fights in every round like any other unit."
    )
    rulings = (
        "It comes last of the opening fire: after air combat, AA and anti-tank guns, and "
        "battleships.",
        "Artillery that has landed from the sea bombards too.",
        "Under Low Luck the bombardment has a total of its own.",
    )
    needs = ("max.artillery",)

    def salvos(self, pos: Position, battle: Battle, salvos: list[Salvo]) -> list[Salvo]:
        if battle.round:
            return salvos
        guns = Salvo("barrage", "artillery bombardment", "attack", kinds_like(pos, "artillery"))
        return [*salvos, replace(guns, at_once=True, rule=self.id)]
