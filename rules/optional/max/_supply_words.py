"""What the players are told and shown of a power's supply."""

from collections import Counter
from collections.abc import Iterator

from rules.engine.hooks import Sign
from rules.engine.hooks.display import Line
from rules.engine.movement.travel import Path
from rules.engine.state import Unit
from rules.engine.words import counted, listed, sentence
from rules.optional.max._chains import Supply

MOST_GAPS = 2  # that are named


def _gaps(supply: Supply, zones: Path) -> list[str]:
    return [zone for zone in zones if zone not in supply.room]


def why_short(supply: Supply, goal: str) -> str:
    """Why no more supply reaches a territory."""
    pos = supply.pos
    if not supply.ports:
        return sentence(f"{pos.power_name(supply.power)} holds no original factory on a coast")
    if not (zones := supply.likeliest(goal)):
        return "No open sea route leads from an original factory to a friendly coast near it."
    chain = f"The chain from {pos.name(supply.ports[zones[0]])}"
    if gaps := _gaps(supply, zones):
        more = len(gaps) - MOST_GAPS
        names = [*map(pos.name, gaps[:MOST_GAPS]), *[counted(more, "more zone")] * (more > 0)]
        return sentence(f"{chain} has no transport with room in {listed(names)}")
    load = Counter(zone for each in supply.chains for zone in each.zones * each.amount)
    narrowest = min(zones, key=lambda zone: supply.room[zone] - load[zone])
    rivals = {each.goal for each in supply.chains if narrowest in each.zones} - {goal}
    text = f"{chain} has room for {supply.room[narrowest]} in {pos.name(narrowest)}"
    if rivals:
        text += f", and serves {listed(map(pos.name, sorted(rivals)))}"
    return sentence(text)


def short(supply: Supply) -> dict[str, list[Unit]]:
    """The attackers from each territory that does not get enough for them all."""
    return {s: units for s, units in supply.attackers.items() if supply.supplied(s) < len(units)}


def signs(supply: Supply) -> Iterator[Sign]:
    when = "next turn, as the transports stand" if supply.next_turn else "this turn"
    for space, at_the_front in supply.stations.items():
        sent, supplied = len(supply.attackers.get(space, ())), supply.supplied(space)
        if supplied < sent:
            detail = f"Only {supplied} of {counted(sent, 'attacker')} from here can be supplied."
            text = f"{sent - supplied} unsupplied"
            yield Sign(space, text, f"{detail} {why_short(supply, space)}", "bad")
            for zone in _gaps(supply, supply.likeliest(space)):
                detail = f"Supply for {supply.pos.name(space)} needs a transport with room here."
                yield Sign(zone, "Gap", detail, "bad")
        elif total := sent + supply.spare(space):
            text = f"Supply {sent} of {total}" if sent else f"Supply {total}"
            detail = f"Supply lets {counted(total, 'unit')} attack from here {when}."
            detail += " Other fronts on the same chain share it."
            yield Sign(space, text * at_the_front, detail, "good")
        else:
            detail = f"Out of supply: no attack overland {when}. {why_short(supply, space)}"
            yield Sign(space, "No supply" * at_the_front, detail, "bad")


def lines(supply: Supply) -> Iterator[Line]:
    yield from (Line(supply.line(chain.zones, chain.goal), "good") for chain in supply.chains)
    for space, at_the_front in supply.stations.items():
        if at_the_front and not supply.supplied(space):
            failing = space in supply.attackers
            if (failing or supply.spare(space)) and (zones := supply.likeliest(space)):
                yield Line(supply.line(zones, space), "bad" if failing else "plain")
