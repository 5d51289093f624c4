from rules.editions.classic.technologies import TechnologyRule
from rules.mechanisms.tank_fire import TankFire


class AntiTank(TankFire, TechnologyRule):
    id = "anti-tank"
    title = "Anti-tank Guns"
    description = "An AA gun may fire at each attacking armor in place of aircraft."
    category = "C"
    roll = 4
