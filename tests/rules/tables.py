"""Short ways to set a table for a test."""

import yaml

from rules.editions import rule_set
from rules.engine.game import Game
from rules.engine.movement.plans import Plan, plan
from rules.engine.state import Unit
from rules.files.setups import read_setup


def table(power="ussr", phase="combat-move", *rules, **keys) -> Game:
    """The Classic set-up with these keys changed, under any extra rules."""
    setup = {"base": "classic", "seed": 1, "turn": [power], "phase": phase} | keys
    game = read_setup(yaml.safe_dump(setup))
    return Game(rule_set(game.rules.board, "classic", rules), game.state) if rules else game


def pick(game: Game, space: str, **counts: int) -> list[Unit]:
    """Some of the units that the power on turn has in a space; all of them if none are named."""
    own = [unit for unit in game.position.units(space) if unit.owner in game.state.turn]
    picked = [u for kind, n in counts.items() for u in [u for u in own if u.kind == kind][:n]]
    assert len(picked) == sum(counts.values())
    return picked or own


def drag(game: Game, units: list[Unit], target: str, *via: str, **options) -> Plan:
    result = plan(game.position, units, target, via, **options)
    game.push(*result.moves)
    return result


def standing(game: Game, space: str, power: str | None = None) -> dict[str, int]:
    kinds = [u.kind for u in game.position.units(space) if u.owner == (power or game.state.turn[0])]
    return {kind: kinds.count(kind) for kind in kinds}
