"""Optional rules as people name them: in a set-up's keys, and after `--rule`.

The readers of rule files are imported only by a game that has one.
"""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from maps.topology import Board
from rules.engine.hooks import Rule
from rules.files.document import Mistake, Node
from rules.files.errors import FileProblem
from rules.files.layers import Layer, board_under
from rules.files.names import Names, shown
from rules.files.reading import Mistakes, Reader, items, number, pairs, truth
from rules.optional.catalogue import Choices, choose, rule_named
from rules.optional.offering import require_fit
from rules.optional.packs import TERMS, BadRules, rule_ids

if TYPE_CHECKING:
    from rules.optional.written.data import RuleData

MAX_OWN = 50  # rule files in one game

_FILE = re.compile(r"(.*\.ya?ml)(?::(.*))?", re.IGNORECASE | re.DOTALL)


class _Chosen:
    def __init__(self, board: Board) -> None:
        self.edition, self.board = board.edition, board
        self.choices: Choices = {}
        self.own: dict[str, type[Rule]] = {}

    def _bring(self, node: Node, data: "RuleData") -> str:
        """A later copy replaces an earlier one, and the options that were set for it."""
        from rules.optional.own import written_rule

        if len(self.own.keys() | {data.id}) > MAX_OWN:
            raise Mistake(node, f"A game may have at most {MAX_OWN} rules of its own.")
        self.own[data.id] = written_rule(data, self.board)
        self.choices.pop(data.id, None)
        return data.id

    def add_own(self, reader: Reader, node: Node) -> None:
        from rules.files.rule_files import read_rule

        if len(entries := items(node)) > MAX_OWN:
            raise Mistake(node, f"A game may have at most {MAX_OWN} rules of its own.")
        lines: dict[str, int] = {}
        for entry in entries:
            data = read_rule(reader, entry, self.board)
            reader.finish()  # what follows would only stumble over its units
            _once(lines, data.id, entry)
            self._switch_on(entry, self._bring(entry, data), {})

    def add(self, reader: Reader, entry: Node) -> None:
        named = (
            entry.value if isinstance(entry.value, tuple) else [(entry, entry._replace(value=None))]
        )
        lines: dict[str, int] = {}
        for key, options in named:
            with reader.noting():
                _once(lines, id := self._id(key), key)
                self._switch_on(key, id, self._options(reader, id, options))

    def _switch_on(self, node: Node, id: str, options: dict[str, int]) -> None:
        chosen = self.choices | {id: self.choices.get(id, {}) | options}
        try:
            require_fit([rule_named(id, self.own)()], self.edition)
            rules = choose(chosen, self.own, self.edition)
            if self.board.own:  # also for those that it needs
                new = (rule for rule in rules if rule.id not in self.choices)
                require_fit(new, self.edition, self.board)
        except BadRules as problem:
            raise Mistake(node, str(problem)) from None
        self.choices = chosen

    def _id(self, node: Node) -> str:
        if id := Names("rule", [*rule_ids(), *self.own]).get(node):
            return id
        if isinstance(node.value, str) and _FILE.fullmatch(node.value):
            from rules.files.rule_files import read_rule_file

            try:
                path = Path(node.file).parent / node.value
                return self._bring(node, read_rule_file(path, self.board))
            except Mistakes:
                raise
            except FileProblem as problem:
                raise Mistake(node, str(problem)) from None
        return self._local_id(node)

    def _local_id(self, node: Node) -> str:
        """One of the player's own files, or a plugin."""
        from rules.files.own_rules import kept_rules
        from rules.optional.plugins import installed

        shelf = kept_rules()
        ids = [*rule_ids(), *self.own, *shelf.rules, *installed()]
        if not (id := Names("rule", ids).get(node)):
            # "low-luck" is nearer to club.low-luck than its letters say.
            near = Names("rule", {id: [id.partition(".")[2]] for id in ids}).get(node)
            hint = f" Did you mean {near}?" if near else Names("rule", ids).hint(str(node.value))
            unread = (
                f" One of your rule files can't be read: {shelf.problems[0]}"
                if shelf.problems
                else ""
            )
            raise Mistake(node, f"Unknown rule {shown(node)}.{hint}{unread}")
        try:
            self.own[id] = rule_named(id, shelf.rules)
        except BadRules as problem:
            raise Mistake(node, str(problem)) from None
        return id

    def _options(self, reader: Reader, id: str, node: Node) -> dict[str, int]:
        options = {option.id: option for option in rule_named(id, self.own).options}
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

    def add_argument(self, argument: str | Rule) -> None:
        blank, reader = Node("--rule", 1, None), Reader()
        if isinstance(argument, str):
            self.add(reader, _as_entry(blank, argument))
        else:
            self.own[argument.id] = type(argument)
            with reader.noting():
                self._switch_on(blank, argument.id, argument.option)
        if reader.mistakes:
            raise FileProblem(reader.mistakes[0].reason)


def _once(lines: dict[str, int], id: str, node: Node) -> None:
    if id in lines:
        raise Mistake(node, f"{id} is given twice: here and on line {lines[id]}.")
    lines[id] = node.line


def _as_entry(blank: Node, written: str) -> Node:
    """`ID:kiel=true,toll=4` as a set-up would have it. An option alone is ticked."""
    file = _FILE.fullmatch(written)
    id, options = file.groups("") if file else written.partition(":")[::2]
    given = (option.partition("=") for option in options.replace(":", ",").split(",") if option)
    values = tuple(
        (blank._replace(value=name), blank._replace(value=value if equals else "true"))
        for name, equals, value in given
    )
    return blank._replace(value=((blank._replace(value=id), blank._replace(value=values)),))


def read_rules(reader: Reader, layers: list[Layer], arguments: Sequence[str | Rule]) -> list[Rule]:
    """Each layer adds to its base's rules, and the arguments to them all."""
    board, _ = board_under(layers)
    edition = board.edition
    chosen, terms = _Chosen(board), []
    for layer in layers:
        if "own-rules" in layer:
            chosen.add_own(reader, layer["own-rules"])
        for entry in items(layer["rules"]) if "rules" in layer else ():
            chosen.add(reader, entry)
    for argument in arguments:
        if isinstance(argument, Rule) and argument.id == TERMS:
            terms = [argument]
        else:
            chosen.add_argument(argument)
    rules = choose(chosen.choices, chosen.own, edition)
    values, victories = (
        [each[k] for each in layers if k in each] for k in ("unit-values", "victory")
    )
    if (values or victories) and not terms:
        from rules.files.rule_files import read_terms
        from rules.optional.own import terms_rule

        said = read_terms(reader, rules, values, victories, edition, board)
        terms = terms_rule(*said, edition, board)
    return rules + terms


def setup_keys(rules: Iterable[Rule], base: Iterable[Rule] = ()) -> dict[str, Any]:
    """The keys with which a set-up on this base gets these rules, as plain data."""
    from rules.optional.own import terms_of
    from rules.optional.written.data import UnitData, plain

    rules, inherited = list(rules), {rule.id: rule for rule in base}
    entries: list[object] = []
    own = []
    for rule in rules:
        if rule.id == TERMS:
            continue
        data, old = own_data(rule), inherited.get(rule.id)
        if data and not (old and own_data(old) == data):
            own.append(data)
            old = None
        before = (old or type(rule)()).option
        options = {id: value for id, value in rule.option.items() if value != before[id]}
        if options or not (old or data):
            entries.append({rule.id: options} if options else rule.id)
    (values, victory), (old_values, old_victory) = terms_of(rules), terms_of(inherited.values())
    values = dict.fromkeys(old_values, UnitData()) | values
    values = {id: unit for id, unit in values.items() if unit != old_values.get(id)}
    keys = {
        "rules": entries,
        "own-rules": plain(own),
        "unit-values": plain(values),
        "victory": victory != old_victory and (plain(victory) or {"printed": True}),
    }
    return {key: value for key, value in keys.items() if value}


def own_data(rule: Rule | type[Rule]) -> "RuleData | None":
    """What must travel with a game for this rule to be played elsewhere."""
    if rule.id in rule_ids():
        return None
    from rules.optional.written.base import WrittenRule

    written = rule if isinstance(rule, type) else type(rule)
    return written.data if issubclass(written, WrittenRule) else None
