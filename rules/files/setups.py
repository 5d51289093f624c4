"""From a set-up file to a game. docs/setups.md describes the format."""

from collections.abc import Sequence
from pathlib import Path

from maps.topology import BOARDS, load_board
from rules.editions import EDITIONS, rule_set
from rules.engine.game import Game
from rules.engine.hooks import Rule
from rules.engine.ruleset import RuleSet
from rules.engine.start import Start, lay_out, new_game
from rules.files.chosen_rules import read_rules
from rules.files.document import Mistake, Node, parse
from rules.files.facts import FactReader, Facts
from rules.files.layers import Layer, read_layers
from rules.files.legality import MAX_UNITS, flaws, impossible_damage, overlaid
from rules.files.names import NEUTRAL, Names, Vocabulary
from rules.files.reading import Reader, number, text

MAX_SEED = 2**63 - 1


def read_setup(
    text: str | bytes, name: str = "set-up", path: Path | None = None, rules: Sequence[str] = ()
) -> Game:
    """The game after the set-up's steps. A relative base is looked for beside `path`."""
    reader = Reader()
    with reader.noting():
        game = _read(reader, read_layers(reader, parse(text, name), path), rules)
    reader.finish()
    return game


def _read(reader: Reader, layers: list[Layer], arguments: Sequence[str]) -> Game:
    rules = _rule_set(layers, read_rules(reader, layers, arguments))
    source = FactReader(reader, rules, Vocabulary(rules))
    land = {id: space.owner or NEUTRAL for id, space in rules.board.spaces.items() if not space.sea}
    facts: Facts = {"owners": land, "units": {}}
    for layer in layers:
        facts = overlaid(rules, facts, source.read(layer) | _extras(source, layer))
    start = _start(facts)
    _check(source, facts, start)
    game = None
    if not reader.mistakes:
        game = new_game(rules, start, facts.get("title", ""))
        game.players = {power: name for power, name in facts.get("players", {}).items() if name}
    # A base lends its starting position, never its steps.
    if steps := layers[-1].get("play"):
        from rules.files.steps.script import play  # kept off the start-up path

        play(source, steps, game)
    reader.finish()
    assert game
    return game


def _rule_set(layers: list[Layer], optional: list[Rule]) -> RuleSet:
    boards = Names("board", sorted(path.parent.name for path in BOARDS.glob("*/board.yaml")))
    board = load_board(boards.find(layers[0]["board"]))
    return rule_set(board, Names("edition", list(EDITIONS)).find(layers[0]["edition"]), optional)


def _extras(source: FactReader, layer: Layer) -> Facts:
    """What a set-up holds besides the position."""

    def player(_: str, node: Node) -> str:
        return "" if node.value is None else text(node, "A player's name")

    extras: Facts = {}
    for key, node in layer.items():
        with source.reader.noting():
            if key == "title":
                extras[key] = text(node, "The title")
            elif key == "seed":
                extras[key] = number(node, "The seed", -MAX_SEED, MAX_SEED)
            elif key == "players":
                extras[key] = source.reader.table(node, source.names.powers, player)
    return extras


def _start(facts: Facts) -> Start:
    return Start(
        owners={space: owner for space, owner in facts["owners"].items() if owner != NEUTRAL},
        money=facts.get("money", {}),
        units=facts["units"],
        damage=facts.get("damage", {}),
        technologies={p: tuple(known) for p, known in facts.get("technologies", {}).items()},
        bought=facts.get("bought", {}),
        round=facts.get("round", 1),
        turn=tuple(facts.get("turn", ())),
        phase=facts.get("phase"),
        seed=facts.get("seed"),
    )


def _check(source: FactReader, facts: Facts, start: Start) -> None:
    nodes, note = source.nodes, source.reader.note
    if facts.get("winner"):
        note(Mistake(nodes["winner",], "A set-up has no winner yet. Use a `concede` step."))
    stacks = (kinds for forces in start.units.values() for kinds in forces.values())
    if sum(sum(kinds.values()) for kinds in stacks) > MAX_UNITS:
        note(Mistake(nodes["units",], f"A set-up may have at most {MAX_UNITS:,} units."))
        return
    pos = lay_out(source.rules, start)
    for where, reason in (*flaws(pos), *impossible_damage(pos, start.damage)):
        # A piece that changed hands is written under another power.
        note(Mistake(nodes.get(where) or nodes[where[:2]], reason))
