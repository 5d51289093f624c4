from rules.engine.hooks import Setting
from rules.mechanisms.pilots import DISCOUNT, RULINGS, PilotRescue


class PilotsOverSea(PilotRescue):
    id = "max.pilots-over-sea"
    title = "Pilots survive over the sea"
    description = (
        "Roll a die for each fighter shot down over a sea zone where its owner had a ship when "
        "that turn began or ended. On 1 or 2 the pilot survives, and a new fighter costs 4 less. "
        "Japan's pilots are always lost."
    )
    rulings = ("Any ship of the owner's will do, but not an ally's, nor a submarine pen.", *RULINGS)
    options = (Setting("saved_on", "A pilot survives on", 2, 1, 6), DISCOUNT)
    sea = True
    unsought = ("japan",)
