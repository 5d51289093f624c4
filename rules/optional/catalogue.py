"""Finding optional rules by id, and making a sound set of them."""

from collections.abc import Iterable, Mapping
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from maps.topology import Board
from rules.editions import TITLES
from rules.engine.hooks import Rule
from rules.engine.words import listed

Choices = dict[str, dict[str, int]]  # option values, by rule id
Own = Mapping[str, type[Rule]]  # rules that are not ours, by id
NONE: Own = {}

JOINED = "joined"  # the pack of the joined game's own options
OWN = "own"  # starts the id of a player's rule, unless they choose another word
TERMS = "setup.terms"  # the rule that stands for a set-up's own unit values and victory


class Pack(NamedTuple):
    title: str
    credit: str
    short: str


PACKS = {
    "printed": Pack("Printed options", "Milton Bradley's 2nd edition manual", "Printed"),
    "club": Pack("Club play", "The practice of Axis & Allies clubs", "Club"),
    "third": Pack("3rd edition", "Hasbro Interactive's CD-ROM edition", "3rd edition"),
    "tmi": Pack("Tacit Memnos Infinitum", "Ralph Boerke", "TMI"),
    "thompson": Pack("Thompson's rules", "Ron Thompson", "Thompson"),
    "elf": Pack("The Elf's rules", "The Elf", "Elf"),
    "max": Pack("Max's Advanced Rules", "Max", "Max"),
    "realism": Pack("Enhanced Realism", "R. D. Baker", "Realism"),
    JOINED: Pack("Europe + Pacific", "An unsigned post on an Axis & Allies forum", "Joined"),
}
RESERVED = (*PACKS, "classic", "setup")


class BadRules(Exception):
    """Its text is the whole message for a player."""


@cache
def rule_ids() -> tuple[str, ...]:
    """From the file names alone, so that a rule which is off is never even imported."""
    return tuple(_files())


@cache
def _files() -> dict[str, Path]:
    return {
        f"{pack}.{file.stem.replace('_', '-')}": file
        for pack in PACKS
        for file in sorted(Path(__file__).with_name(pack).glob("[!_]*.*"))
        if file.suffix in (".py", ".yaml")
    }


def rule_named(id: str, own: Own = NONE) -> type[Rule]:
    """One of `own`, one of ours, or an installed plugin."""
    if id in own or id in _files():
        return own.get(id) or _shipped(id)
    from rules.optional import plugins

    if id not in plugins.installed():
        raise BadRules(f"There is no rule called {id}.")
    return plugins.plugin_rule(id)


@cache
def _shipped(id: str) -> type[Rule]:
    if (file := _files()[id]).suffix == ".yaml":
        from rules.optional.written.rule import shipped_rule

        return shipped_rule(id, file)
    module = import_module(f"rules.optional.{id.replace('-', '_')}")
    found = (value for value in vars(module).values() if isinstance(value, type))
    return next(rule for rule in found if issubclass(rule, Rule) and getattr(rule, "id", "") == id)


def credit_of(rule: Rule | type[Rule]) -> str:
    pack = PACKS.get(rule.id.partition(".")[0])
    return rule.credit or (pack.credit if pack else "")


def home_of(rule: Rule | type[Rule]) -> str:
    """The edition that a rule was written for."""
    usual = "europe-pacific" if rule.id.startswith(f"{JOINED}.") else "classic"
    return getattr(rule, "edition", usual)


def needs_of(rule: type[Rule], edition: str) -> list[str]:
    """Less any that it needs only for a unit which the edition has."""
    if not rule.needs or home_of(rule) == edition or rule.id.startswith(f"{JOINED}."):
        return list(rule.needs)
    from rules.optional.fit import supplies

    return [need for need in rule.needs if not supplies(edition, rule_named(need))]


def why_not(rule: type[Rule], edition: str) -> str | None:
    """Why a rule is not offered in an edition, as a sentence. None if it is."""
    if home_of(rule) == edition:
        return None
    if rule.id.startswith(f"{JOINED}."):
        return f"It belongs to {TITLES[home_of(rule)]} alone."
    from rules.optional.fit import lacks  # most games never need it

    if lack := next(lacks(rule, edition), None):
        return f"{TITLES[edition]} {lack}."
    for need in map(rule_named, needs_of(rule, edition)):
        if why := why_not(need, edition):
            return f"It builds on “{need.title}”, and {why}"
    return None


def require_fit(rules: Iterable[Rule], edition: str, board: Board | None = None) -> None:
    for rule in rules:
        if why := why_not(type(rule), edition):
            raise BadRules(f"{rule.id} can't be played in {TITLES[edition]}. {why}")
        if board and board.own:
            from rules.optional.fit import lacks

            if lack := next(lacks(type(rule), edition, board), None):
                raise BadRules(f"{rule.id} can't be played on this board, which {lack}.")


def with_needs(ids: Iterable[str], own: Own = NONE, edition: str = "classic") -> list[str]:
    found = list(dict.fromkeys(ids))
    for id in found:  # grows as it is read
        found += [need for need in needs_of(rule_named(id, own), edition) if need not in found]
    return found


def why_they_clash(one: str, other: str, own: Own = NONE) -> str | None:
    first, second = rule_named(one, own), rule_named(other, own)
    why = first.conflicts.get(other) or second.conflicts.get(one)
    if why or one == other or (one in _files() and other in _files()):
        return why
    from rules.optional.additions import overlap

    return overlap(first, second)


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
