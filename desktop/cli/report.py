"""A position as text for people."""

from collections.abc import Iterator
from textwrap import TextWrapper
from typing import Any

from rules.engine.actions import Forces
from rules.engine.game import Game
from rules.engine.position import Position
from rules.engine.turn import current_phase
from rules.engine.words import listed, side_name, tally
from rules.files.facts import Facts, summary
from rules.files.names import NEUTRAL


def report(game: Game) -> str:
    pos, facts = game.position, summary(game.position)
    parts = (_heading(game), _powers(game), _territories(pos, facts), _zones(pos, facts))
    return "\n\n".join(text for part in parts if (text := "\n".join(part)))


def _heading(game: Game) -> Iterator[str]:
    pos, state = game.position, game.state
    if game.title:
        yield game.title
    on_turn = listed(map(pos.power_name, state.turn))
    yield f"Round {state.round}, {on_turn}: {current_phase(pos).name}"
    if state.victory:
        yield f"Victory for {side_name(state.victory.side)}. {state.victory.reason}"
    if state.decision:
        yield f"Waiting for {listed(map(pos.power_name, pos.deciders))}: {state.decision.prompt}"
    for kinds in state.bought.values():
        yield f"To place: {tally(pos, kinds)}"


def _powers(game: Game) -> Iterator[str]:
    pos = game.position
    rows = [("Power", "IPCs", "Production", "Technologies")]
    for power, facts in pos.board.powers.items():
        name = f"{facts.name} ({game.players[power]})" if game.players.get(power) else facts.name
        known = (pos.rules.technologies[t].name for t in pos.state.technologies.get(power, ()))
        rows.append((name, str(pos.cash(power)), str(pos.production(power)), ", ".join(known)))
    width = max(len(row[0]) for row in rows)
    for name, cash, production, technologies in rows:
        yield f"{name:{width}}  {cash:>6}  {production:>10}  {technologies}".rstrip()


def _territories(pos: Position, facts: Facts) -> Iterator[str]:
    for owner in (*pos.board.powers, NEUTRAL):
        if spaces := [space for space, held in facts["owners"].items() if held == owner]:
            yield "Neutral" if owner == NEUTRAL else pos.power_name(owner)
            for space in spaces:
                yield _line(pos, space, facts["units"].get(space, {}), owner)


def _zones(pos: Position, facts: Facts) -> Iterator[str]:
    if zones := [space for space in facts["units"] if pos.spaces[space].sea]:
        yield "At sea"
        yield from (_line(pos, zone, facts["units"][zone], None) for zone in zones)


def _line(pos: Position, space: str, forces: Forces, owner: str | None) -> str:
    groups = (
        tally(pos, kinds) + ("" if power == owner else f" ({pos.power_name(power)})")
        for power, kinds in forces.items()
    )
    return f"  {pos.name(space)}: {'; '.join(groups)}" if forces else f"  {pos.name(space)}"


def rule_list(entries: list[dict[str, Any]], edition: str | None = None) -> str:
    blocks = []
    for entry in entries:
        options = [f"{id}={str(o['default']).lower()}" for id, o in entry["options"].items()]
        facts = {"Needs": entry["needs"], "Not with": entry["conflicts"], "Options": options}
        lines = [entry["description"], *(f"{k}: {', '.join(v)}" for k, v in facts.items() if v)]
        if edition in entry["not_in"]:
            lines = [f"Not offered. {entry['not_in'][edition]}"]
        elif not edition:
            lines.append(f"Editions: {', '.join(entry['editions'])}")
        wrapper = TextWrapper(96, "    ", "    ", break_on_hyphens=False)
        about = ", ".join(filter(None, [entry["credit"], "reconstructed" * entry["reconstructed"]]))
        head = f"{entry['id']}: {entry['title']}" + (f" ({about})" if about else "")
        blocks.append("\n".join([head, *map(wrapper.fill, lines)]))
    return "\n\n".join(blocks)
