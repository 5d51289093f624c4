from rules.engine.position import Position
from rules.mechanisms import lost_ground
from rules.mechanisms.gun_uses import ONE_JOB
from rules.mechanisms.tank_fire import TankFire


class AntiTankGuns(TankFire):
    id = "tmi.anti-tank"
    title = "Anti-tank guns"
    description = (
        "An AA gun may leave the aircraft alone and take one shot at each attacking armor before "
        "the battle. Armor that is hit never fires."
    )
    rulings = (
        ONE_JOB,
        "Armor that only passes through is shot at too, even by a gun that it captures.",
        lost_ground.RULING,
        "Low Luck adds these shots up, as it does those at aircraft.",
    )

    def redundant(self, pos: Position, power: str, technology: str) -> bool:
        return technology == "anti-tank"
