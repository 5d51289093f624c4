"""Python rules from other packages. Each entry point is named as its rule's id is."""

import re
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from rules.engine.hooks import Rule
from rules.optional.packs import RESERVED, BadRules, rule_ids

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

GROUP = "bridgehead.rules"

Trial = Callable[[type[Rule]], object]  # raises if the rule is broken


@cache
def installed() -> dict[str, "EntryPoint"]:
    """Listing them runs none of their code."""
    from importlib.metadata import entry_points  # slow, so never at start-up

    return {point.name: point for point in sorted(entry_points(group=GROUP), key=lambda p: p.name)}


def package_of(id: str) -> str:
    point = installed().get(id)
    return point.dist.name if point and point.dist else ""


@cache
def loaded(id: str, trial: Trial) -> type[Rule]:
    """Raises BadRules, whatever the plugin does as it loads."""
    from rules.optional.guard import guarded

    name = f"The plugin {id}, from the package {package_of(id)},"
    try:
        return guarded(_load(id, trial), name)
    except (Exception, SystemExit) as error:
        why = error if isinstance(error, BadRules) else f"{type(error).__name__}: {error}"
        raise BadRules(f"{name} is broken. {why}") from None


def _load(id: str, trial: Trial) -> type[Rule]:
    if not re.fullmatch(r"[a-z0-9-]+\.[a-z0-9-]+", id) or id.partition(".")[0] in RESERVED:
        raise BadRules("Its name must look like yourname.some-rule.")
    rule = installed()[id].load()
    if not (isinstance(rule, type) and issubclass(rule, Rule)):
        raise BadRules("Its entry point is not a subclass of Rule.")
    if getattr(rule, "id", None) != id or not getattr(rule, "title", None):
        raise BadRules(f"Its class needs a title, and the id {id}.")
    texts = (rule.title, rule.description, rule.credit, *rule.rulings, *rule.conflicts.values())
    if not all(isinstance(text, str) for text in (*texts, *(o.label for o in rule.options))):
        raise BadRules("Its title, description, credit, rulings and labels must be text.")
    if unknown := set(rule.needs) - set(rule_ids()):
        raise BadRules(f"It needs {min(unknown)}, which is not one of Bridgehead's rules.")
    trial(rule)
    return rule
