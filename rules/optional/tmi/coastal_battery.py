from rules.engine.position import Position
from rules.mechanisms import lost_ground
from rules.mechanisms.coastal_fire import CoastalFire
from rules.mechanisms.gun_uses import ONE_JOB


class CoastalBatteries(CoastalFire):
    id = "tmi.coastal-battery"
    title = "Coastal batteries"
    description = (
        "An AA gun may instead take one shot at a ship of its owner's choice that entered a sea "
        "zone beside it in the combat move. If its own coast is assaulted from that zone, it also "
        "gets a shot at each transport that unloads. A hit sinks the ship with its troops."
    )
    rulings = (
        ONE_JOB,
        "The first shot comes when the combat move ends. Those at transports come after any sea "
        "battle, and before bombardment.",
        "A transport that is hit loses all the troops that it carried in that move.",
        "A carrier's planes are in the air. An ally's are lost if no deck in the zone has room.",
        lost_ground.RULING,
        "Batteries roll real dice under Low Luck, and a two-hit ship takes one hit.",
    )

    def redundant(self, pos: Position, power: str, technology: str) -> bool:
        return technology == "coastal-battery"
