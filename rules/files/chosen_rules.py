"""Optional rules as people name them: in a set-up's `rules`, and after `--rule`."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from rules.engine.hooks import Rule
from rules.files.document import Mistake, Node
from rules.files.errors import FileProblem
from rules.files.layers import Layer
from rules.files.names import Names, shown
from rules.files.reading import Reader, items, number, pairs, truth
from rules.optional.catalogue import BadRules, Choices, choose, rule_ids, rule_named

if TYPE_CHECKING:
    from rules.optional.written.data import RuleData


def _rule_id(node: Node) -> str:
    names = Names("rule", rule_ids())
    if not names.get(node):
        # "low-luck" is nearer to club.low-luck than its letters say.
        short = Names("rule", {id: [id.partition(".")[2]] for id in rule_ids()})
        if near := short.get(node):
            raise Mistake(node, f"Unknown rule {shown(node)}. Did you mean {near}?")
    return names.find(node)


def _options(reader: Reader, id: str, node: Node) -> dict[str, int]:
    options = {option.id: option for option in rule_named(id).options}
    if not options and pairs(node, "option"):
        raise Mistake(node, f"{id} has no options.")

    def value(name: str, written: Node) -> int:
        option, what = options[name], f"The option {name} of {id}"
        if not isinstance(option.default, bool):
            return number(written, what, option.least, option.most)
        if (ticked := truth(written)) is None:
            raise Mistake(written, f"{what} must be true or false, not {shown(written)}.")
        return ticked

    return reader.table(node, Names(f"option of {id}", list(options)), value)


def _add(reader: Reader, choices: Choices, entry: Node) -> None:
    named = entry.value if isinstance(entry.value, tuple) else [(entry, entry._replace(value=None))]
    for key, options in named:
        with reader.noting():
            id = _rule_id(key)
            chosen = choices | {id: choices.get(id, {}) | _options(reader, id, options)}
            try:
                choose(chosen)
            except BadRules as problem:
                raise Mistake(key, str(problem)) from None
            choices.update(chosen)


def _as_entry(blank: Node, written: str) -> Node:
    """`ID:kiel=true,toll=4` as a set-up would have it. An option alone is ticked."""
    id, _, options = written.partition(":")
    given = (option.partition("=") for option in options.replace(":", ",").split(",") if option)
    values = tuple(
        (blank._replace(value=name), blank._replace(value=value if equals else "true"))
        for name, equals, value in given
    )
    return blank._replace(value=((blank._replace(value=id), blank._replace(value=values)),))


def setup_keys(rules: Iterable[Rule], base: Iterable[Rule] = ()) -> dict[str, Any]:
    """The keys with which a set-up on this base gets these rules, as plain data."""
    from rules.optional.written.data import UnitData, plain
    from rules.optional.written.rule import TERMS, terms_of

    rules, inherited = list(rules), {rule.id: rule for rule in base}
    entries: list[object] = []
    own = []
    for rule in rules:
        if rule.id == TERMS:
            continue
        old = inherited.get(rule.id)
        if (data := own_data(rule)) and not (old and own_data(old) == data):
            own.append(data)
        before = old.option if old else type(rule)().option
        options = {id: value for id, value in rule.option.items() if value != before.get(id)}
        if options or not (old or data):
            entries.append({rule.id: options} if options else rule.id)
    (values, victory), (old_values, old_victory) = terms_of(rules), terms_of(inherited.values())
    values = dict.fromkeys(old_values, UnitData()) | values
    values = {id: unit for id, unit in values.items() if unit != old_values.get(id)}
    keys = {"rules": entries, "own-rules": plain(own), "unit-values": plain(values)}
    changed_victory = {"victory": plain(victory)} if victory != old_victory else {}
    return {key: value for key, value in keys.items() if value} | changed_victory


def own_data(rule: Rule) -> "RuleData | None":
    """What must travel with a game for this rule to be played elsewhere."""
    return None if rule.id in rule_ids() else getattr(rule, "data", None)


def read_rules(reader: Reader, layers: list[Layer], arguments: Sequence[str]) -> list[Rule]:
    """Each layer adds to its base's rules, and the command line to them all."""
    choices: Choices = {}
    for layer in layers:
        for entry in items(layer["rules"]) if "rules" in layer else ():
            _add(reader, choices, entry)
    for written in arguments:
        _add(own := Reader(), choices, _as_entry(layers[0]["board"], written))
        if own.mistakes:
            raise FileProblem(own.mistakes[0].reason)
    return choose(choices)
