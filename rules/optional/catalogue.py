"""Finding optional rules by id, and making a sound set of them."""

from collections.abc import Iterable, Mapping
from functools import cache
from importlib import import_module

from maps.topology import load_board
from rules.editions import rule_set
from rules.engine.hooks import Rule
from rules.engine.ruleset import RuleSet
from rules.engine.words import listed
from rules.optional.additions import Additions, added_by
from rules.optional.packs import JOINED, BadRules, home_of, rule_files, rule_ids

Choices = dict[str, dict[str, int]]  # option values, by rule id
Own = Mapping[str, type[Rule]]  # rules that are not ours, by id
NONE: Own = {}


def rule_named(id: str, own: Own = NONE) -> type[Rule]:
    """One of `own`, one of ours, or an installed plugin."""
    if id in own or id in rule_files():
        return own.get(id) or _shipped(id)
    from rules.optional import plugins

    if id not in plugins.installed():
        raise BadRules(f"There is no rule called {id}.")
    return plugin_rule(id)


def plugin_rule(id: str) -> type[Rule]:
    """An installed one. It is bound to a game, so that one which can't start is found out now."""
    from rules.optional import plugins

    return plugins.loaded(id, additions)


@cache
def _shipped(id: str) -> type[Rule]:
    if (file := rule_files()[id]).suffix == ".yaml":
        from rules.optional.written.rule import plugin_for, shipped_data

        return plugin_for(shipped_data(id, file), None, game_with)
    module = import_module(f"rules.optional.{id.replace('-', '_')}")
    found = (value for value in vars(module).values() if isinstance(value, type))
    for rule in found:
        if issubclass(rule, Rule) and getattr(rule, "id", "") == id:
            return rule
    raise BadRules(f"{file} has no Rule whose id is {id}.")


@cache
def game_with(needs: tuple[str, ...] = (), edition: str = "classic") -> RuleSet:
    """An edition on its printed board, under these of our rules."""
    return rule_set(load_board(edition), edition, choose({id: {} for id in needs}, edition=edition))


_additions: dict[type[Rule], Additions] = {}


def additions(rule: type[Rule]) -> Additions:
    if rule not in _additions:
        _additions[rule] = added_by(rule, game_with(tuple(rule.needs), home_of(rule)))
    return _additions[rule]


def needs_of(rule: type[Rule], edition: str) -> list[str]:
    """Less any that it needs only for a unit which the edition has."""
    if not rule.needs or home_of(rule) == edition or rule.id.startswith(f"{JOINED}."):
        return list(rule.needs)
    return [need for need in rule.needs if not supplies(edition, rule_named(need))]


def supplies(edition: str, rule: type[Rule]) -> bool:
    """Whether the edition has its own version of every unit that a rule brings."""
    units = additions(rule).units
    return bool(units) and units.keys() <= game_with((), edition).kinds.keys()


def with_needs(ids: Iterable[str], own: Own = NONE, edition: str = "classic") -> list[str]:
    found = list(dict.fromkeys(ids))
    for id in found:  # grows as it is read
        found += [need for need in needs_of(rule_named(id, own), edition) if need not in found]
    return found


def why_they_clash(one: str, other: str, own: Own = NONE) -> str | None:
    first, second = rule_named(one, own), rule_named(other, own)
    why = first.conflicts.get(other) or second.conflicts.get(one)
    if why or one == other or (one in rule_files() and other in rule_files()):
        return why
    return _overlap(first, second)


def _overlap(one: type[Rule], other: type[Rule]) -> str | None:
    """Why two rules clash, though their authors never heard of each other."""
    if one.id in other.needs or other.id in one.needs:
        return None
    ours, theirs = additions(one), additions(other)
    for id in ours.units:
        if id in theirs.units:
            return f"Each adds a unit called {ours.rules.kinds[id].name}."
    for id in ours.technologies:
        if id in theirs.technologies:
            return f"Each adds a technology called {ours.rules.technologies[id].name}."
    for rule, rival in ((one, theirs), (other, ours)):
        if gone := rival.removed.intersection(getattr(rule, "technologies_named", ())):
            name = game_with().technologies[min(gone)].name
            return f"One does away with {name}, which the other uses."
    return "Each has its own research table." if ours.table and theirs.table else None


def conflicts_of(id: str, own: Own = NONE) -> list[str]:
    return [other for other in (*rule_ids(), *own) if why_they_clash(id, other, own)]


def check_option(id: str, name: str, value: int, own: Own = NONE) -> None:
    options = {option.id: option for option in rule_named(id, own).options}
    if not (option := options.get(name)):
        has = f"Its options are {listed(options)}." if options else "It has none."
        raise BadRules(f"{id} has no option called {name}. {has}")
    if isinstance(option.default, bool):
        if not isinstance(value, bool):
            raise BadRules(f"The option {name} of {id} is true or false, not {value}.")
    elif isinstance(value, bool) or not option.least <= value <= option.most:
        limits = f"a number from {option.least} to {option.most}"
        raise BadRules(f"The option {name} of {id} is {limits}, not {str(value).lower()}.")


def choose(
    choices: Mapping[str, Mapping[str, int]], own: Own = NONE, edition: str = "classic"
) -> list[Rule]:
    """The rules, with those that they need. Raises BadRules."""
    ids = sorted(with_needs(choices, own, edition))
    for index, id in enumerate(ids):
        for name, value in choices.get(id, {}).items():
            check_option(id, name, value, own)
        for other in ids[:index]:
            if why := why_they_clash(id, other, own):
                raise BadRules(f"{other} and {id} can't be played together. {why}")
    rules = [rule_named(id, own)(**choices.get(id, {})) for id in ids]
    for rule in rules:
        rule.met = frozenset(rule.needs).difference(ids)
    return rules


def choices_of(rules: Iterable[Rule]) -> Choices:
    """Every option is spelt out, so that a later change of default alters no game."""
    return {rule.id: dict(rule.option) for rule in rules}


def changed_options(id: str, values: Mapping[str, int], own: Own = NONE) -> dict[str, int]:
    options = rule_named(id, own).options
    return {o.id: values[o.id] for o in options if values.get(o.id, o.default) != o.default}
