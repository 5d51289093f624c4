"""A player's own rule, and a set-up's own terms, as plugins."""

from collections.abc import Iterable, Mapping
from itertools import chain

from maps.topology import Board
from rules.editions import rule_set
from rules.engine.hooks import Rule
from rules.optional.catalogue import game_with
from rules.optional.packs import TERMS
from rules.optional.written.base import WrittenRule
from rules.optional.written.data import RuleData, UnitData, VictoryData
from rules.optional.written.rule import plugin_for


def written_rule(data: RuleData, board: Board | None = None) -> type[WrittenRule]:
    return plugin_for(data, board, game_with)


def terms_rule(
    values: Mapping[str, UnitData], goals: VictoryData, edition: str, board: Board | None = None
) -> list[Rule]:
    """A set-up's own unit values and victory conditions: one rule, or none if all is as printed."""
    changed = {id: unit for id, unit in values.items() if unit != UnitData()}
    data = RuleData(
        id=TERMS, title="This set-up's terms", edition=edition, units=changed, victory=goals
    )
    return [written_rule(data, board)()] if changed or goals != VictoryData() else []


def terms_of(rules: Iterable[Rule]) -> tuple[dict[str, UnitData], VictoryData]:
    """What `terms_rule` was given, if its rule is among these."""
    for rule in rules:
        if rule.id == TERMS and isinstance(rule, WrittenRule):
            return dict(rule.data.units), rule.data.victory
    return {}, VictoryData()


def terms_under(rules: Iterable[Rule], terms: Iterable[Rule], edition: str) -> list[Rule]:
    """The terms, less what they say of units and technologies that these rules lack."""
    game = rule_set(game_with((), edition).board, edition, rules)
    values, goals = terms_of(terms)
    known = {None, *game.kinds, *game.technologies}
    kept = {
        id: unit
        for id, unit in values.items()
        if known.issuperset([id, unit.requires, unit.carried_as, *chain(*unit.loads or ())])
    }
    return terms_rule(kept, goals, edition)
