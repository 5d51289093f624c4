"""Naming the rule behind a refusal, an event or a changed value."""

from collections.abc import Iterable

from rules.engine.events import Event
from rules.engine.position import Position
from rules.engine.words import listed

# The printed clause for each kind of event that no plugin is behind.
_CLAUSES = {
    "turn": "C1.1",
    "taken-back": "C3.1",
    "damaged": "C7.2",
    "research": "C2.1",
    "technology": "C2.2",
    "bought": "C2.4",
    "battle": "C7.1",
    "round": "C7.3",
    "fired": "C7.2",
    "lost": "C7.2",
    "withdrew": "C7.6",
    "outcome": "C7.3",
    "captured": "C11",
    "seized": "C11.2",
    "placed": "C13.1",
    "forfeited": "C13.4",
    "income": "C14.1",
    "victory": "C14",
}


def cite(pos: Position, rule: str) -> str:
    """A plugin's title, or a clause's number."""
    plugin = pos.rules.by_id.get(rule)
    return plugin.title if plugin else rule and f"Rule {rule}"


def cite_event(pos: Position, event: Event) -> str:
    return cite(pos, event.rule or _CLAUSES.get(event.kind, ""))


def thanks_to(pos: Position, rules: Iterable[str]) -> str:
    """As in " (Jet Power)", to follow a value. Empty if no rule changed it."""
    titles = dict.fromkeys(cite(pos, rule) for rule in rules)
    return f" ({listed(titles)})" if titles else ""
