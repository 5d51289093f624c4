"""A set-up's own unit values and victory conditions, which travel as one rule."""

from collections.abc import Mapping

from rules.design.terms import set_rules
from rules.engine.hooks import Rule
from rules.files.setups import Design
from rules.optional.own import terms_rule
from rules.optional.packs import TERMS
from rules.optional.written.data import UnitData, VictoryData


def house_rules(design: Design) -> list[Rule]:
    return [rule for rule in design.rules.optional if rule.id != TERMS]


def with_terms(design: Design, values: Mapping[str, UnitData], victory: VictoryData) -> Design:
    return set_rules(
        design,
        [*house_rules(design), *terms_rule(values, victory, design.rules.edition, design.board)],
    )
