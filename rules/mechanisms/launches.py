"""New ships may be placed among enemies (C15.4)."""

from rules.engine.actions import Refused
from rules.engine.hooks import Rule
from rules.engine.position import Position


class LaunchAnywhere(Rule):
    priority = -10  # other rules may still bar the zone

    def placement_bar(
        self, pos: Position, power: str, kind: str, space: str, bar: Refused | None
    ) -> Refused | None:
        return None if pos.spaces[space].sea else bar
