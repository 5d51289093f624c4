"""What a rule may take for granted of a game, and why an edition does not grant it.

A rule lists these in `assumes`, beside the ids of the powers, spaces and canals that it names.
"""

from collections.abc import Callable
from typing import NamedTuple

from rules.engine.ruleset import RuleSet


class Premise(NamedTuple):
    holds: Callable[[RuleSet], bool]
    otherwise: str  # follows the edition's name


def _under(rule: str, otherwise: str) -> Premise:
    return Premise(lambda game: rule in game.by_id, otherwise)


def _unless(rule: str, otherwise: str) -> Premise:
    return Premise(lambda game: rule not in game.by_id, otherwise)


PREMISES = {
    "research": Premise(lambda game: bool(game.technologies), "has no research or technologies"),
    "no-artillery": Premise(lambda game: "artillery" not in game.kinds, "has its own artillery"),
    "soviets-first": Premise(
        lambda game: next(iter(game.board.powers)) == "ussr", "does not begin with the Soviet turn"
    ),
    "classic-asia": Premise(
        lambda game: "japan" not in game.board.powers or "sinkiang" in game.board.spaces,
        "draws Asia differently, and the rule exempts Japan in Classic's territories there",
    ),
    "own-turns": Premise(
        lambda game: game.edition != "europe-pacific",
        "is played a whole side at a time, with one collection for all and its own bid",
    ),
    "two-sides": Premise(
        lambda game: {power.side for power in game.board.powers.values()} == {"axis", "allies"},
        "is not fought between the Axis and the Allies alone",
    ),
    "soviet-japanese-war": _unless(
        "europe-pacific.separate-wars", "keeps the U.S.S.R. and Japan apart already"
    ),
    "capital-victory": _under("classic.capital-victory", "is not won by holding two capitals"),
    "economic-victory": _under("classic.economic-victory", "is not won by production"),
    "open-neutrals": _unless("europe.closed-neutrals", "lets nobody into a neutral"),
    "new-factories": _unless("europe.fixed-factories", "sells no factories as it is"),
    "friendly-launches": _unless(
        "europe.hostile-launches", "lets ships be placed among enemies already"
    ),
    "one-hit-battleships": _unless("europe.battleships", "has two-hit battleships already"),
    "unescorted-raids": _unless("europe.escorts", "has its own escorts and interceptors"),
    "withdrawing-subs": _unless("europe.submerging", "lets any submarine submerge already"),
}
