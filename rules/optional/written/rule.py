"""From a rule's data to its plugin, which answers only the hooks that the data calls for."""

from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from typing import Any

import msgspec
import yaml

from maps.topology import Board
from rules.engine.hooks import Rule, Setting
from rules.engine.ruleset import VICTORY
from rules.optional.packs import TERMS, BadRules
from rules.optional.written import land, technologies, units, victory
from rules.optional.written.base import GameWith, WrittenRule
from rules.optional.written.data import RuleData
from rules.optional.written.prose import Prose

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
            "_game_with": staticmethod(self._game_with),
        }
        part: type[Rule] = type("Part", (*bases,), {"id": f"{self.id}:{name}"} | shared | more)
        return part(**self.option)


def plugin_for(data: RuleData, board: Board | None, game_with: GameWith) -> type[WrittenRule]:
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
        "_game_with": staticmethod(game_with),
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


def shipped_data(id: str, file: Path) -> RuleData:
    """Ours spell every key and name exactly, so they need no forgiving reader."""
    facts = yaml.load(file.read_bytes(), yaml.CSafeLoader)
    try:
        return msgspec.convert(facts | {"id": id}, RuleData)
    except msgspec.ValidationError as error:
        raise BadRules(f"{file} must be written in full, as the form saves it: {error}") from None
