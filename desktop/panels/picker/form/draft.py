"""A rule being written: a list of changes, each with the keys that a rule file would give it.

Keys for which the form has no field are kept as they are, so editing a typed file loses nothing.
"""

from dataclasses import dataclass
from typing import Any

from maps.topology import Board
from rules.editions import board_for, rule_set
from rules.engine.ruleset import RuleSet
from rules.files.errors import FileProblem
from rules.files.reading import Mistakes
from rules.files.rule_files import as_node, checked_rule
from rules.optional.catalogue import game_with
from rules.optional.written.data import RuleData, plain

Values = dict[str, Any]

NEW_UNIT, UNIT, PRICE, TECHNOLOGY = "New unit", "Changed unit", "Price for one power", "Technology"
TABLE, HEAD_START, STRAIT = "Research table", "Starting technologies", "Strait"
VALUE, INCOME, GOAL = "Territory value", "Extra income", "Way to win"
LAST_ROUND, UNPRINTED = "Round limit", "No printed victories"
ONCE = (TABLE, LAST_ROUND, UNPRINTED)
# A change of each sort needs one of these keys, or this is said.
WANTED = (
    (TABLE, ("entries",), "Put a technology on the research table."),
    (HEAD_START, ("technologies",), "Choose the technologies that the power starts with."),
    (STRAIT, ("zone",), "Choose the strait's sea zone."),
    (STRAIT, ("shores",), "Add the shores that a side must hold to use the strait."),
    (VALUE, ("space",), "Choose the territory whose value changes."),
    (GOAL, ("capitals", "income", "hold"), "Say what wins: capitals, production or territories."),
)


@dataclass(eq=False)
class Change:
    sort: str
    values: Values
    id: str = ""  # of its unit or technology. A fresh one goes by its name once it is written


class Draft:
    def __init__(
        self, data: RuleData | None, edition: str = "classic", board: Board | None = None
    ) -> None:
        """On a player's own `board`, the rule names its powers, sides and spaces."""
        self.rest: Values = plain(data) if data else {"edition": edition}
        self.game: RuleSet = game_with(data.needs, data.edition) if data else game_with((), edition)
        self.board = board
        if (named := board_for(self.game.edition, board)).own:
            self.game = rule_set(named, self.game.edition, self.game.optional)
        self.changes = _taken_apart(self.rest)
        self._fresh: dict[str, Change] = {}

    def add(self, sort: str, values: Values) -> Change:
        self.changes.append(change := Change(sort, values, f"\0{len(self._fresh)}"))
        self._fresh[change.id] = change
        return change

    def _named(self, sort: str) -> dict[str, str]:
        found = (c for c in self.changes if c.sort == sort and c.values.get("name"))
        return {change.id: change.values["name"] for change in found}

    def units(self) -> dict[str, str]:
        return {id: kind.name for id, kind in self.game.kinds.items()} | self._named(NEW_UNIT)

    def technologies(self) -> dict[str, str]:
        return {id: t.name for id, t in self.game.technologies.items()} | self._named(TECHNOLOGY)

    def data(self) -> RuleData:
        """Raises FileProblem, in words for the form."""
        if not self.changes and not self.rest.get("needs"):
            raise FileProblem("Add a change, such as a new unit.")
        for change in self._fresh.values():
            named = change.sort in (NEW_UNIT, TECHNOLOGY) and change in self.changes
            if named and not change.values.get("name"):
                raise FileProblem(f"Give the new {change.sort.split()[-1].lower()} a name.")
        for sort, keys, request in WANTED:
            if any(c.sort == sort and not c.values.keys() & keys for c in self.changes):
                raise FileProblem(request)
        rule = self._resolved(self.rest | _put_together(self.changes))
        names = [*self._named(NEW_UNIT).values(), *self._named(TECHNOLOGY).values()]
        rule.setdefault("title", names[0][0].upper() + names[0][1:] if names else "My rule")
        try:
            return checked_rule(as_node(rule, ""), self.board)
        except Mistakes as mistakes:
            raise FileProblem(mistakes.found[0].reason.replace("`", "")) from None

    def _resolved(self, value: Any) -> Any:
        if isinstance(value, dict):
            if len(found := {self._resolved(k): self._resolved(value[k]) for k in value}) < len(
                value
            ):
                raise FileProblem("Two changes are about units or technologies of one name.")
            return found
        if isinstance(value, list):
            return list(map(self._resolved, value))
        return self._fresh[value].values.get("name", "") if value in self._fresh else value


def _taken_apart(rule: Values) -> list[Change]:
    """Removes from the rule all that it lists."""
    changes = []
    for id, unit in rule.pop("units", {}).items():
        new = unit.keys() & {"kind-of", "domain"}
        changes.append(Change(NEW_UNIT, unit, id) if new else Change(UNIT, unit | {"unit": id}))
    for power, prices in rule.pop("prices", {}).items():
        changes += [Change(PRICE, {"power": power, "unit": u, "cost": prices[u]}) for u in prices]
    for id, technology in rule.pop("technologies", {}).items():
        gains = [gain | {"unit": unit} for unit, gain in technology.pop("units", {}).items()]
        changes.append(Change(TECHNOLOGY, technology | {"gains": gains}, id))
    if table := rule.pop("research-table", None):
        changes.append(Change(TABLE, {"entries": table, "dice": rule.pop("research-dice", 1)}))
    for power, gifts in rule.pop("starting-technologies", {}).items():
        changes.append(Change(HEAD_START, {"power": power, "technologies": gifts}))
    changes += [Change(STRAIT, strait) for strait in rule.pop("straits", ())]
    for space, value in rule.pop("territory-values", {}).items():
        changes.append(Change(VALUE, {"space": space, "value": value}))
    changes += [Change(INCOME, bonus) for bonus in rule.pop("income", ())]
    victory = rule.pop("victory", {})
    changes += [Change(GOAL, goal) for goal in victory.pop("goals", ())]
    changes += [] if victory.pop("printed", True) else [Change(UNPRINTED, {})]
    return changes + ([Change(LAST_ROUND, victory)] if victory else [])


def _put_together(changes: list[Change]) -> Values:
    rule: Values = {}

    def put(table: Values, key: str, value: Any) -> None:
        if key in table:
            raise FileProblem(f"Two changes say the same of {key.replace('_', ' ')}: remove one.")
        table[key] = value

    def part(key: str) -> Any:
        return rule.setdefault(key, [] if key in ("straits", "income") else {})

    for change in changes:
        sort, values = change.sort, dict(change.values)
        if sort in (NEW_UNIT, UNIT):
            put(part("units"), values.pop("unit", change.id), values)
        elif sort == PRICE:
            put(part("prices").setdefault(values["power"], {}), values["unit"], values["cost"])
        elif sort == TECHNOLOGY:
            for gain in map(dict, values.pop("gains")):
                put(values.setdefault("units", {}), gain.pop("unit"), gain)
            put(part("technologies"), change.id, values)
        elif sort == TABLE:
            rule |= {"research-table": values.get("entries"), "research-dice": values["dice"]}
        elif sort == HEAD_START:
            put(part("starting-technologies"), values["power"], values.get("technologies"))
        elif sort == VALUE:
            put(part("territory-values"), values["space"], values["value"])
        elif sort in (STRAIT, INCOME):
            part("straits" if sort == STRAIT else "income").append(values)
        elif sort == GOAL:
            part("victory").setdefault("goals", []).append(values)
        else:
            part("victory").update(values if sort == LAST_ROUND else {"printed": False})
    return rule
