from msgspec.structs import replace

from rules.engine.combat.salvos import kinds_like, submarines
from rules.engine.hooks import Role, Rule, Setting
from rules.engine.hooks.battle import Kinds, Salvo, Targeting
from rules.engine.position import Position
from rules.engine.state import Battle, Unit
from rules.engine.units import UnitKind

DESTROYER = "destroyer"


class Destroyers(Rule):
    id = "elf.destroyers"
    title = "Destroyers"
    description = (
        "A new ship that hunts submarines. Each attacking destroyer has an extra shot at them "
        "before the battle, and one that it sinks never fires. It then goes on firing at "
        "submarines, at a better number, for as long as one is left."
    )
    rulings = (
        "A defending destroyer has no extra shot, and fires at its ordinary number at anything.",
        "Hits that are left over when the last submarine sinks lapse.",
        "Submarines in a pen, and submersible ones, are safe from destroyers.",
        "Under Low Luck the shots at submarines have a total of their own.",
    )
    options = (
        Setting("price", "Price", 8, 1),
        Setting("attack", "Attacks at", 2, 1, 6),
        Setting("defense", "Defends at", 2, 1, 6),
        Setting("move", "Moves", 2, 1, 6),
        Setting("against_submarines", "Attacks submarines at", 3, 1, 6),
    )

    def unit_kinds(self, kinds: dict[str, UnitKind]) -> dict[str, UnitKind]:
        figures = (self.option[id] for id in ("price", "attack", "defense", "move"))
        cost, attack, defense, move = figures
        note = f"Attacks submarines first, at {self.option['against_submarines']}"
        ship = UnitKind(DESTROYER, "destroyers", "sea", cost, attack, defense, move, note=note)
        return kinds | {DESTROYER: ship}

    def salvos(self, pos: Position, battle: Battle, salvos: list[Salvo]) -> list[Salvo]:
        if battle.round:
            return salvos
        hunt = Salvo("depth-charges", "depth charges", "attack", kinds_like(pos, DESTROYER))
        return [*salvos, replace(hunt, targets=submarines(pos), at_once=True, rule=self.id)]

    def targeting(
        self, pos: Position, unit: Unit, role: Role, friends: Kinds, enemies: Kinds, aim: Targeting
    ) -> Targeting:
        if role == "attack" and pos.is_a(unit, DESTROYER) and (prey := enemies & submarines(pos)):
            needs = max(aim.needs, self.option["against_submarines"])
            return replace(aim, needs=needs, tiers=(prey,))
        return aim
