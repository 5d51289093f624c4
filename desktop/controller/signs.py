"""What the rules in force want shown."""

from collections.abc import Collection, Sequence

from rules.engine.hooks import Rule, Sign
from rules.engine.hooks.display import Line
from rules.engine.position import Position, remembered
from rules.engine.state import Unit


@remembered
def signs(pos: Position) -> dict[str, list[Sign]]:
    """By space."""
    found: dict[str, list[Sign]] = {}
    for rule in pos.rules.answering[Rule.signs]:
        for sign in rule.signs(pos):
            found.setdefault(sign.space, []).append(sign)
    return found


def lines(pos: Position) -> list[Line]:
    return [line for rule in pos.rules.answering[Rule.lines] for line in rule.lines(pos)]


@remembered
def disabled_factories(pos: Position) -> set[str]:
    rules = pos.rules.answering[Rule.disabled_factories]
    return {space for rule in rules for space in rule.disabled_factories(pos)}


def holdings(pos: Position, power: str) -> list[str]:
    rules = pos.rules.answering[Rule.holdings]
    return [line for rule in rules for line in rule.holdings(pos, power)]


def beyond_odds(pos: Position, power: str, kinds: Collection[str]) -> list[str]:
    rules = pos.rules.answering[Rule.beyond_odds]
    return [thing for rule in rules for thing in rule.beyond_odds(pos, power, kinds)]


def foreign(pos: Position, power: str, kind: str) -> bool:
    return any(rule.foreign(pos, power, kind) for rule in pos.rules.answering[Rule.foreign])


def briefing(pos: Position, units: Sequence[Unit], space: str) -> list[str]:
    rules = pos.rules.answering[Rule.briefing] if units else ()
    return [line for rule in rules for line in rule.briefing(pos, units, space)]
