"""From a rule's data to its plugin, which answers only the hooks that the data calls for."""

from collections.abc import Iterable, Mapping
from itertools import chain
from pathlib import Path
from typing import Any

import msgspec
import yaml

from maps.topology import Board
from rules.editions import rule_set
from rules.engine.hooks import Rule, Setting
from rules.engine.ruleset import VICTORY
from rules.optional.additions import game_with
from rules.optional.catalogue import TERMS
from rules.optional.written import land, technologies, units, victory
from rules.optional.written.base import WrittenRule
from rules.optional.written.data import RuleData, UnitData, VictoryData
from rules.optional.written.prose import Prose

__all__ = ["TERMS", "shipped_rule", "terms_of", "terms_rule", "terms_under", "written_rule"]

LATE = 20  # the priority of parts that work on what other rules have added


class _Whole(WrittenRule):
    def parts(self) -> Iterable[Rule]:
        data = self.data
        late = LATE + (self.id == TERMS)  # a set-up has the last word
        if not all(unit.new for unit in data.units.values()):
            yield self._part("units", [units.ChangedUnits], priority=late)
        if data.research_table:
            yield self._part("table", [technologies.ResearchTable], priority=late)
        if data.victory.last_round is not None:
            yield self._part("last-round", [victory.LastRound], priority=late, owner=self.id)
        for id, facts in data.technologies.items():
            if effects := technologies.effects(self, id):
                yield self._part(id, effects, title=facts.name or self.title, technology=id)

    def _part(self, name: str, bases: list[type[WrittenRule]], **more: Any) -> Rule:
        shared = {
            "title": self.title,
            "data": self.data,
            "options": self.options,
            "read_for": self.read_for,
        }
        part: type[Rule] = type("Part", (*bases,), {"id": f"{self.id}:{name}"} | shared | more)
        return part(**self.option)


def written_rule(data: RuleData, board: Board | None = None) -> type[WrittenRule]:
    wanted: dict[type[WrittenRule], object] = {
        units.NewUnits: any(unit.new for unit in data.units.values()),
        units.PurchaseLimits: any(map(units.limited, data.units.values())),
        units.Prices: data.prices,
        technologies.NewTechnologies: any(each.name for each in data.technologies.values()),
        technologies.HeadStart: data.starting_technologies,
        land.Gates: any(strait.effect == "closed" for strait in data.straits),
        land.Stops: any(strait.effect == "stop" for strait in data.straits),
        land.TerritoryValues: data.territory_values,
        land.Bonuses: data.income,
        victory.Goals: data.victory.goals,
        _Whole: True,
    }
    shared = ("id", "title", "credit", "reconstructed", "rulings", "needs", "conflicts", "edition")
    facts = {name: getattr(data, name) for name in shared} | {
        "data": data,
        "read_for": board,
        "technologies_named": {
            *chain(*data.research_table, *data.starting_technologies.values()),
            *(unit.requires for unit in data.units.values()),
            *(technology.requires for technology in data.technologies.values()),
        },
        "options": tuple(
            Setting(id, o.label, o.default, o.min, o.max, o.reconstructed)
            for id, o in data.options.items()
        ),
        "replaces": () if data.victory.printed else (VICTORY,),
        "priority": 1,  # after the printed rules, whose victories and table come first
    }
    rule: type[WrittenRule] = type("Written", tuple(b for b in wanted if wanted[b]), facts)
    rule.description = data.description or "\n".join(Prose(rule()).lines())
    return rule


def shipped_rule(id: str, file: Path) -> type[WrittenRule]:
    """Ours spell every key and name exactly, so they need no forgiving reader."""
    facts = yaml.load(file.read_bytes(), yaml.CSafeLoader)
    return written_rule(msgspec.convert(facts | {"id": id}, RuleData))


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
