from rules.engine.actions import Refused
from rules.engine.hooks import Rule
from rules.engine.position import Position


class HostilePlacement(Rule):
    id = "printed.hostile-placement"
    title = "Ships placed among enemies"
    description = (
        "New ships may be placed in a sea zone that the enemy holds. There is no battle until "
        "a power with ships there stays on its own turn."
    )
    priority = -10  # other rules may still bar the zone

    def placement_bar(
        self, pos: Position, power: str, kind: str, space: str, bar: Refused | None
    ) -> Refused | None:
        return None if pos.spaces[space].sea else bar
