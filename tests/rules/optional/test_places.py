"""The list of the spaces that rules look up, against what their sources name."""

import ast
import inspect
from functools import cache

from maps.topology import load_board
from rules.editions import EDITIONS, printed_rules
from rules.optional.catalogue import rule_named
from rules.optional.packs import rule_ids
from rules.optional.places import PLACES, places_of
from rules.optional.written.base import WrittenRule

# Named, but only ever compared with a space that is there, or looked up under another rule.
HARMLESS = {
    "pacific.factories": "hawaii",
    "pacific.economies": "australia",  # a purse
    "pacific.captures": "manchuria shantung korea",
    "europe-pacific.ground-limit": "northern-italy",
    "europe-pacific.soviet-aircraft": "aleutian",
    "europe-pacific.commonwealth-budget": "india new-south-wales",
    "third.edition": "eastern-canada-sz",
    "max.negotiated-peace": "finland-norway",
    "max.supply-lines": "india french-indo-china-burma manchuria kwangtung mongolia saudi-arabia "
    "turkey afghanistan syria-iraq persia sinkiang",
    "europe.convoys": "archangel soviet-convoy-sz",  # the port is asked after only with its convoy
}
# These share the functions of the economies and the convoys, which are always on with them.
HARMLESS |= dict.fromkeys(
    ("pacific.treasuries", "pacific.victory"),
    " ".join((*PLACES["pacific.economies"], "australia", HARMLESS["europe.convoys"])),
)


def texts(value):
    if isinstance(value, dict):
        value = list(value.items())
    if isinstance(value, tuple | list | set | frozenset):
        return {text for each in value for text in texts(each)}
    return {value} if isinstance(value, str) else set()


@cache
def definitions(module):
    return {getattr(node, "name", ""): node for node in ast.parse(inspect.getsource(module)).body}


def named_in(code, seen):
    """All texts in a class or function, its constants, and the rules' code that it uses."""
    seen.add(code)
    module, found = inspect.getmodule(code), set()
    for node in ast.walk(definitions(module)[code.__name__]):
        value = node.value if isinstance(node, ast.Constant) else None
        value = vars(module).get(node.id) if isinstance(node, ast.Name) else value
        found |= texts(value)
        if (inspect.isfunction(value) or inspect.isclass(value)) and value not in seen:
            home = value.__module__
            if home.startswith(("rules.optional", "rules.editions", "rules.mechanisms")):
                found |= named_in(value, seen)
    return found


def test_the_places_of_rules_are_real_and_none_is_forgotten():
    boards = [load_board(edition) for edition in EDITIONS]
    spaces = {id for board in boards for id in board.spaces}
    rules = [rule for edition in EDITIONS for rule in printed_rules(edition)]
    rules += [rule_named(id)() for id in rule_ids()]
    assert PLACES.keys() <= {each.id for rule in rules for each in (rule, *rule.parts())}
    assert {id for places in PLACES.values() for id in places} <= spaces

    places = spaces | {id for board in boards for id in board.canals}
    places -= {id for board in boards for id in (*board.powers, *board.groups)}
    unlisted = {
        rule.id: named_in(type(rule), set()) & places - {*rule.assumes, *places_of(rule)}
        for rule in rules
        if not isinstance(rule, WrittenRule)
    }
    expected = {id: set(named.split()) for id, named in HARMLESS.items()}
    assert {id: named for id, named in unlisted.items() if named} == expected
