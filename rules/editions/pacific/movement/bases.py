from collections.abc import Iterable

from rules.engine.hooks import Rule, Sign
from rules.engine.hooks.movement import FreeSteps
from rules.engine.position import Position, remembered
from rules.engine.state import Unit

AIR_BASES = "air-bases"
NAVAL_BASES = "naval-bases"
TIMING = "A base serves the side that has held its land since the turn began (unconfirmed)."


@remembered
def _approaches(pos: Position, power: str, group: str) -> frozenset[tuple[str, str]]:
    """Each friendly base with each zone that it borders."""
    bases = (base for base in pos.board.groups[group] if pos.was_friendly(power, base))
    return frozenset((b, z) for b in bases for z in pos.spaces[b].borders if pos.spaces[z].sea)


class AirBases(Rule):
    id = "pacific.air-bases"
    title = "Air bases (P11)"
    description = (
        "A plane that takes off from a friendly air base, or lands at one, spends no movement "
        "between the base and its sea zone."
    )
    rulings = (TIMING, "A plane that only flies over a base gains nothing.")

    def free_steps(self, pos: Position, unit: Unit) -> Iterable[FreeSteps]:
        if pos.kind(unit).domain == "air":
            out = _approaches(pos, unit.owner, AIR_BASES)
            yield FreeSteps(out, False, "Takes off from an air base: the first step is free")
            back = frozenset((zone, base) for base, zone in out)
            yield FreeSteps(back, True, "Lands at an air base: the last step is free")

    def signs(self, pos: Position) -> Iterable[Sign]:
        text = "Friendly planes take off and land here for no movement, by its sea zone."
        return (Sign(base, "", text) for base in pos.board.groups[AIR_BASES])


class NavalBases(Rule):
    id = "pacific.naval-bases"
    title = "Naval bases (P12)"
    description = (
        "In the non-combat move a ship sails one zone further if it starts and ends beside "
        "friendly naval bases."
    )
    rulings = (TIMING,)

    def free_steps(self, pos: Position, unit: Unit) -> Iterable[FreeSteps]:
        if pos.kind(unit).domain != "sea":
            return
        ports = {zone for _, zone in _approaches(pos, unit.owner, NAVAL_BASES)}
        if unit.space in ports:
            steps = frozenset((near, zone) for zone in ports for near in pos.spaces[zone].borders)
            yield FreeSteps(steps, True, "From naval base to naval base: one zone further")

    def signs(self, pos: Position) -> Iterable[Sign]:
        text = "In the non-combat move friendly ships sail 3 from here to another naval base."
        return (Sign(base, "", text) for base in pos.board.groups[NAVAL_BASES])
