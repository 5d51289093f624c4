"""Flying the turn's planes back to where they took off, with one click."""

from contextlib import suppress

from rules.engine import turn
from rules.engine.actions import Move, Refused
from rules.engine.combat.guns import gun_against
from rules.engine.movement.flights import airborne
from rules.engine.movement.foresight import foresee
from rules.engine.movement.plans import plan
from rules.engine.position import Position
from rules.engine.state import NONCOMBAT_MOVE, Unit


def flights_home(pos: Position) -> list[list[Move]]:
    """Each as its own order, for the planes that get there with no fee, fire or warning."""
    if pos.state.phase != NONCOMBAT_MOVE:
        return []
    wings: dict[tuple[str, ...], list[Unit]] = {}
    for plane in airborne(pos):
        if plane.route and plane.route[0] != plane.space:
            wings.setdefault((plane.owner, plane.kind, *plane.route), []).append(plane)
    orders = []
    for wing in wings.values():
        with suppress(Refused):
            moves = plan(pos, pos.find(plane.id for plane in wing), wing[0].route[0]).moves
            after, moved, payments, cautions = foresee(pos, moves)
            fired = any(gun_against(pos, wing[0].owner, s) for move in moves for s in move.path[1:])
            adrift = {*airborne(after)} & {*moved} or turn.unfinished(after)
            if not (payments or cautions or fired or adrift):
                pos = Position(pos.rules, after.state)
                orders.append(moves)
    return orders
