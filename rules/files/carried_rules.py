"""The rules that a saved game carries with it, and the plugins that it only names."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from maps.topology import Board
from rules.engine.hooks import Rule
from rules.files.chosen_rules import MAX_OWN, own_data
from rules.files.errors import FileProblem
from rules.files.reading import Mistakes, Reader
from rules.optional.catalogue import Choices, choose, plugin_rule
from rules.optional.offering import require_fit
from rules.optional.packs import TERMS, BadRules, rule_ids


def carried(rules: Iterable[Rule]) -> tuple[dict[str, Any], ...]:
    if not (own := list(filter(None, map(own_data, rules)))):
        return ()
    from rules.optional.written.data import plain

    return tuple(plain(own))


def packages(rules: Iterable[Rule]) -> dict[str, str]:
    """The package of each plugin, so that a friend can be told what to install."""
    if not (others := [r.id for r in rules if r.id not in rule_ids() and not own_data(r)]):
        return {}
    from rules.optional.plugins import package_of

    return {id: package_of(id) for id in others}


def saved_rules(
    choices: Choices,
    own: Sequence[Mapping[str, Any]],
    named: Mapping[str, str],
    name: str,
    edition: str,
    board: Board | None = None,
) -> list[Rule]:
    """No plugin is loaded unless all that the game needs is here. Raises BadRules if damaged."""
    from rules.optional import plugins

    ids = [str(data.get("id")) for data in own]
    others = [id for id in choices if id not in rule_ids() and id not in ids]
    if lacking := [id for id in others if id not in plugins.installed()]:
        each = (f"{id} (from the package {named[id]})" if named.get(id) else id for id in lacking)
        raise FileProblem(f"{name} needs rules that this Bridgehead lacks: {', '.join(each)}.")
    for id in others:
        try:
            plugin_rule(id)
        except BadRules as problem:
            raise FileProblem(f"{name} can't be opened. {problem}") from None
    if len(own) > MAX_OWN + 1:
        raise BadRules(f"it has more than {MAX_OWN} rules of its own")
    try:
        if own:
            return _with_own(choices, dict(zip(ids, own, strict=True)), name, edition, board)
        require_fit(rules := choose(choices, edition=edition), edition, board)
        return rules
    except Mistakes as mistakes:
        raise BadRules(f"one of its own rules is wrong. {mistakes.found[0].reason}") from None


def _with_own(
    choices: Choices,
    own: dict[str, Mapping[str, Any]],
    name: str,
    edition: str,
    board: Board | None,
) -> list[Rule]:
    from rules.files.rule_files import as_node, checked_rule, read_terms
    from rules.optional.own import terms_rule, written_rule

    terms = own.pop(TERMS, {})
    found = (written_rule(checked_rule(as_node(data, name), board), board) for data in own.values())
    house = {id: options for id, options in choices.items() if id != TERMS}
    rules = choose(house, {rule.id: rule for rule in found}, edition)
    require_fit(rules, edition, board)
    values, victory = ([as_node(terms.get(key), name)] for key in ("units", "victory"))
    said = read_terms(reader := Reader(), rules, values, victory, edition, board)
    rules += terms_rule(*said, edition, board)
    reader.finish()
    return rules
