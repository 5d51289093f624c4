"""Convoy centres and routes: who controls each, and what that pays.

A convoy is a sea zone with a printed owner, and its controller is in `state.owners`. It is a
centre if it has a value. Otherwise it is a route, which carries the income of some land.
"""

from rules.engine.position import Position, remembered

SOVIET_CONVOY = "soviet-convoy-sz"
ALASKAN_CONVOY = "sz-6"
ARCHANGEL = "archangel"
ALEUTIANS = "aleutian"
ALEUTIAN_GATE = "europe-pacific.aleutian-gate"  # the id of the rule that ties the two together


def convoys(pos: Position) -> list[str]:
    return [id for id, space in pos.spaces.items() if space.sea and space.owner]


def controller(pos: Position, zone: str) -> str:
    return pos.state.owners.get(zone) or pos.spaces[zone].owner or ""


def disrupted(pos: Position, zone: str) -> bool:
    """Whether a convoy is controlled by the side that did not begin with it."""
    return pos.spaces[zone].owner not in pos.allies(controller(pos, zone))


def _port_lost(pos: Position, zone: str, port: str) -> str | None:
    holder = pos.state.owners.get(port)
    if holder and pos.spaces[zone].owner not in pos.allies(holder):
        return f"{pos.power_name(holder)} holds {pos.name(port)}"
    return None


def why_unpaid(pos: Position, zone: str) -> str | None:
    """Why a centre pays nothing, as in "Germany holds Archangel" (E12, E13)."""
    if disrupted(pos, zone):
        return f"{pos.power_name(controller(pos, zone))} controls {pos.name(zone)}"
    return _port_lost(pos, zone, ARCHANGEL) if zone == SOVIET_CONVOY else None


def why_closed(pos: Position, zone: str) -> str | None:
    """Why no aid gets through a centre (J25, J29). None if it is open."""
    gated = zone == ALASKAN_CONVOY and ALEUTIAN_GATE in pos.rules.by_id
    return why_unpaid(pos, zone) or (_port_lost(pos, zone, ALEUTIANS) if gated else None)


@remembered
def centre_income(pos: Position, power: str) -> dict[str, int]:
    """What each of a power's own centres pays it now."""
    centres = (z for z in convoys(pos) if pos.spaces[z].owner == power and pos.spaces[z].value)
    return {zone: 0 if why_unpaid(pos, zone) else pos.worth(zone) for zone in centres}


@remembered
def cut_off(pos: Position, power: str) -> dict[str, int]:
    """The worth of each of its territories whose route the other side controls (P5)."""
    return {
        id: pos.worth(id)
        for id, space in pos.spaces.items()
        if space.route
        and pos.state.owners.get(id) == power
        and controller(pos, space.route) not in pos.allies(power)
    }
