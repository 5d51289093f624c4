from rules.engine.hooks import Setting
from rules.mechanisms.pilots import DISCOUNT, RULINGS, PilotRescue


class PilotsOverLand(PilotRescue):
    id = "max.pilots-over-land"
    title = "Pilots survive over land"
    description = (
        "Roll a die for each fighter shot down over a territory that its owner occupied when that "
        "turn began or ended. On 1 to 3 the pilot survives, and a new fighter costs 4 less."
    )
    rulings = (
        "A power occupies a territory that it controls or has troops in. An ally's don't count.",
        *RULINGS,
    )
    options = (Setting("saved_on", "A pilot survives on", 3, 1, 6), DISCOUNT)
    sea = False
