"""Which house rule is behind what happened in a game, so far as the history tells."""

from collections import Counter
from collections.abc import Iterable, Iterator

from rules.engine.events import Event
from rules.engine.hooks import Rule
from rules.engine.ruleset import RuleSet

# A rule that answers one of these is named in the history when a player makes use of it.
_SPEAKING = (Rule.steps, Rule.offers, Rule.lifts, Rule.toll, Rule.fare, Rule.redeployment)


def _family(rule: Rule) -> Iterator[Rule]:
    yield rule
    for part in rule.parts():
        yield from _family(part)


class Credits:
    def __init__(self, rules: RuleSet) -> None:
        self._plugins = {part.id: rule.id for rule in rules.optional for part in _family(rule)}
        self._plugins |= {rule.id: rule.id for rule in rules.optional}
        self._kinds: dict[str, str] = {}
        known: set[str] = set()
        for rule in rules.rules:
            now = rule.unit_kinds({id: kind for id, kind in rules.kinds.items() if id in known})
            if rule.id in self._plugins:
                self._kinds |= dict.fromkeys(now.keys() - known, self._plugins[rule.id])
            known |= now.keys()
        speaking = (rule.id for hook in _SPEAKING for rule in rules.answering[hook])
        self.countable = {self._plugins[id] for id in speaking if id in self._plugins}
        self.countable |= set(self._kinds.values())

    def uses(self, events: Iterable[Event]) -> Counter[str]:
        """In one step of the history: each rule that acted, and each of its units placed."""
        acted, placed = set[str](), Counter[str]()
        for event in events:
            if event.rule in self._plugins:
                acted.add(self._plugins[event.rule])
            for squad in event.units if event.kind == "placed" else ():
                if squad.kind in self._kinds:
                    placed[self._kinds[squad.kind]] += squad.count
        return placed | Counter(sorted(acted))
