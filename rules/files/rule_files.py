"""A rule file, from YAML to data and back. docs/writing-rules.md describes the format."""

import os
import re
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Any

import yaml

from maps.topology import Board
from rules.editions import EDITIONS, board_for, rule_set
from rules.engine.hooks import Rule
from rules.engine.ruleset import RuleSet
from rules.files.document import MAX_BYTES, Mistake, Node, parse
from rules.files.errors import FileProblem
from rules.files.layers import KEYS as SETUP_KEYS
from rules.files.layers import read_bytes
from rules.files.names import Names, Vocabulary, shown
from rules.files.reading import Reader, number, pairs, text, yes_or_no
from rules.files.rule_fields import Read, few, key_names, name, prose, slug
from rules.files.rule_units import MAX_COST, UnitReader
from rules.optional.catalogue import choose, game_with
from rules.optional.offering import require_fit
from rules.optional.packs import OWN, RESERVED, BadRules, rule_ids
from rules.optional.premises import PREMISES
from rules.optional.written.data import OptionData, RuleData, UnitData, VictoryData, plain

TABLE_SIZES = {1: 24, 2: 11}  # the most entries, by the dice that are rolled on it

_KEYS = key_names(tuple(RuleData.__struct_encode_fields__))
_ABOUT = ("id", "title", "credit", "description", "reconstructed", "rulings", "conflicts")
_START = "A rule starts with a line such as `title: Tigers`."


def looks_like_rule(root: Node) -> bool:
    """Set-ups share some keys with rules, but list units by space and technologies by power."""
    entries = root.value if isinstance(root.value, tuple) else ()
    keys = {SETUP_KEYS.get(key) for key, _ in entries}
    if keys & {"base", "board"}:
        return False
    if "edition" in keys:  # a set-up that names one names its board too
        return all(_KEYS.get(key) for key, _ in entries)
    names = Vocabulary(game_with())
    in_setups = {"units": names.spaces, "technologies": names.powers}
    for key, value in entries:
        if (id := _KEYS.get(key)) in in_setups and isinstance(value.value, tuple):
            if any(not in_setups[id or ""].get(inner) for inner, _ in value.value[:1]):
                return not any(SETUP_KEYS.get(k) and not _KEYS.get(k) for k, _ in entries)
        elif id and id not in ("title", *in_setups):
            return True
    return False


def read_rule_file(path: Path, board: Board | None = None) -> RuleData:
    """Raises FileProblem."""
    if not os.path.isfile(path):  # which, unlike Path, takes any name at all
        raise FileProblem(f"There is no rule file called {path}.")
    return checked_rule(parse(read_bytes(path, str(path), MAX_BYTES), str(path)), board)


def checked_rule(root: Node, board: Board | None = None) -> RuleData:
    reader = Reader()
    with reader.noting():
        data = read_rule(reader, root, board)
    reader.finish()
    return data


def as_node(value: object, file: str) -> Node:
    """Plain data as if it had been typed, so that saves and the form meet the same checks."""
    if isinstance(value, dict):
        return Node(file, 1, tuple((as_node(k, file), as_node(v, file)) for k, v in value.items()))
    if isinstance(value, list):
        return Node(file, 1, [as_node(item, file) for item in value])
    return Node(file, 1, None if value is None else str(value))


def as_yaml(data: RuleData) -> bytes:
    return yaml.safe_dump(
        plain(data), sort_keys=False, allow_unicode=True, default_flow_style=None, encoding="utf-8"
    )


def read_rule(reader: Reader, root: Node, board: Board | None = None) -> RuleData:
    if not isinstance(root.value, tuple) or not any(_KEYS.get(key) for key, _ in root.value):
        raise Mistake(root, f"This is {'empty' if root.value is None else 'not a rule'}. {_START}")
    if any(SETUP_KEYS.get(key) == "base" for key, _ in root.value):
        raise Mistake(root, "This is a set-up, not a rule: a rule has no `base`.")
    before = len(reader.mistakes)
    nodes = {key: node for key, node in reader.entries(root, _KEYS) if node.value is not None}
    edition = Names("edition", EDITIONS).find(nodes["edition"]) if "edition" in nodes else "classic"
    needs, rules = _needs(reader, nodes.get("needs"), edition)
    if (named := board_for(edition, board)).own:
        rules = rule_set(named, edition, rules.optional)
    source = UnitReader(reader, rules)
    source.declare(nodes.get("units"), nodes.get("technologies"))
    if "options" in nodes:
        source.options = _options(source, nodes["options"])
    names = source.names
    technologies = partial(source.ids, names.technologies.find)
    prices = partial(source.table, names.units, source.figure("A price", 1, MAX_COST))
    readers: dict[str, Read] = {
        "id": _id,
        "title": name,
        "credit": partial(text, what="The credit"),
        "description": prose,
        "reconstructed": yes_or_no,
        "rulings": partial(source.each, prose),
        "assumes": partial(source.ids, Names("premise", list(PREMISES)).find),
        "conflicts": _conflicts,
        "units": source.units,
        "prices": partial(source.table, names.powers, prices),
        "technologies": source.technologies,
        "research-table": lambda node: tuple(filter(None, source.each(technologies, node))),
        "research-dice": lambda node: number(node, "The research dice", 1, 2),
        "starting-technologies": partial(source.table, names.powers, technologies),
        "straits": partial(source.each, source.strait),
        "territory-values": source.territory_values,
        "income": partial(source.each, source.bonus),
        "victory": source.victory,
    }
    given = tuple((node._replace(value=key), node) for key, node in nodes.items() if key in readers)
    found = source.fields(root._replace(value=given), readers)
    if "title" not in nodes and len(reader.mistakes) == before:
        reader.note(Mistake(root, f"There is no title. {_START}"))
    title = found.pop("title", "")
    found.setdefault("id", own_id(title))
    data = RuleData(title=title, edition=edition, needs=needs, options=source.options, **found)
    if len(reader.mistakes) == before:
        _check(data, root, nodes)
    return data


def _check(data: RuleData, root: Node, nodes: dict[str, Node]) -> None:
    if len(data.research_table) > (most := TABLE_SIZES[data.research_dice]):
        raise Mistake(nodes["research-table"], f"This table has room for {most} entries.")
    if clashing := {data.id, *data.needs} & data.conflicts.keys():
        raise Mistake(nodes["conflicts"], f"This rule can't be played without {min(clashing)}.")
    if not data.needs and plain(data).keys() <= {
        *_ABOUT,
        "edition",
        "assumes",
        "options",
        "research-dice",
    }:
        raise Mistake(root, "This rule changes nothing. Give it `units`, for one.")


def own_id(title: str) -> str:
    return f"{OWN}.{slug(title, '-')}"


def _any_id(node: Node) -> str:
    parts = [slug(part, "-") for part in text(node, "An id").split(".")]
    if len(parts) > 2 or not all(parts) or len("".join(parts)) > 60:
        raise Mistake(node, f"An id is short, and looks like {OWN}.tigers, not {shown(node)}.")
    return ".".join([OWN, *parts][-2:])


def _conflicts(node: Node) -> dict[str, str]:
    found: dict[str, str] = {}
    for key, why in pairs(few(node), "rule"):
        if (id := _any_id(key)) in found:
            raise Mistake(key, f"{id} is given twice.")
        if id.partition(".")[0] in (*RESERVED, *EDITIONS):
            id = Names("house rule", rule_ids()).find(key)
        found[id] = prose(why)
    return found


def _id(node: Node) -> str:
    if (pack := (id := _any_id(node)).partition(".")[0]) in (*RESERVED, *EDITIONS):
        raise Mistake(node, f"Ids that start with {pack} are Bridgehead's. Start with your name.")
    return id


def _needs(reader: Reader, node: Node | None, edition: str) -> tuple[tuple[str, ...], RuleSet]:
    """With the game in which the rule's names are looked up."""
    printed = game_with((), edition)
    if not node:
        return (), printed
    needs = UnitReader(reader, printed).ids(Names("rule", rule_ids()).find, node)
    try:
        require_fit(choose({id: {} for id in needs}, edition=edition), edition)
        return needs, game_with(needs, edition)
    except BadRules as problem:
        raise Mistake(node, str(problem)) from None


def _options(source: UnitReader, node: Node) -> dict[str, OptionData]:
    def amount(written: Node) -> int:
        return number(written, "An option's number", -9_999, 9_999)

    def option(id: str, written: Node) -> OptionData:
        readers: dict[str, Read] = {
            "label": partial(text, what="The label"),
            **dict.fromkeys(("default", "min", "max"), amount),
            "reconstructed": yes_or_no,
        }
        if isinstance(written.value, str):
            found: dict[str, Any] = {"default": amount(written)}
        else:
            found = source.fields(written, readers, "default")
        found.setdefault("label", id.replace("_", " ").capitalize())
        found.setdefault("min", min(0, found["default"]))
        found.setdefault("max", max(99, found["default"]))
        made = OptionData(**found)
        if not made.min <= made.default <= made.max:
            raise Mistake(written, f"The default of {id} must lie between its min and its max.")
        return made

    ids = []
    for key, _ in pairs(few(node), "option"):
        if not re.match(r"[^\W\d]", id := slug(name(key), "_")):
            raise Mistake(key, "An option's name starts with a letter.")
        ids.append(id)
    return source.reader.table(node, Names("option", ids), option)


def read_terms(
    reader: Reader,
    rules: Iterable[Rule],
    values: Iterable[Node],
    victories: Iterable[Node],
    edition: str,
    board: Board | None = None,
) -> tuple[dict[str, UnitData], VictoryData]:
    """A set-up's `unit-values` and `victory` under these rules, each base's first."""
    source = UnitReader(reader, rule_set(board_for(edition, board), edition, rules))
    source.declare(None, None)
    units: dict[str, UnitData] = {}
    victory = VictoryData()
    for node in values:
        with reader.noting():
            units |= source.units(node, new=False)
    for node in victories:
        with reader.noting():
            victory = source.victory(node)
    return units, victory
