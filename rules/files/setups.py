"""From a set-up file to a game. docs/setups.md describes the format."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from maps.topology import Board, as_printed
from rules.editions import EDITIONS, rule_set
from rules.engine.actions import Refused
from rules.engine.conduct import Conduct
from rules.engine.faults import refusing_faults
from rules.engine.flaws import MAX_UNITS, flaws, impossible_damage
from rules.engine.game import Game
from rules.engine.hooks import Rule
from rules.engine.ruleset import RuleSet
from rules.engine.start import Start, lay_out, new_game
from rules.files.board_changes import board_flaws, read_board_changes, started_afresh
from rules.files.chosen_rules import read_rules
from rules.files.document import Mistake, Node, parse
from rules.files.errors import FileProblem
from rules.files.facts import FactReader, Facts
from rules.files.layers import Layer, board_under, built_in, read_layers
from rules.files.names import NEUTRAL, Names, Vocabulary, shown
from rules.files.overlay import overlaid
from rules.files.reading import Reader, number, text, truth

MAX_SEED = 2**63 - 1
MAX_NOTES = 10_000


class Design(Struct, frozen=True, kw_only=True):
    """All that a set-up says before its steps. Its position need not be a legal one."""

    base: str  # the built-in set-up that it rests on; none on a player's own board
    board: Board  # before any rule has changed it
    folder: Path | None = None  # that a player's own board was read from
    rules: RuleSet
    start: Start
    fresh_start: bool = False  # its owners and factories count as the original ones
    title: str = ""
    notes: str = ""
    players: dict[str, str] = {}
    conduct: Conduct = Conduct()

    def rules_of_play(self) -> RuleSet:
        if not self.fresh_start:
            return self.rules
        board = started_afresh(self.board, self.rules, self.start)
        return rule_set(board, self.rules.edition, self.rules.optional)

    def game(self) -> Game:
        game = new_game(self.rules_of_play(), self.start, self.title)
        game.players, game.notes = dict(self.players), self.notes
        game.conduct = self.conduct
        return game


def read_setup(
    text: str | bytes,
    name: str = "set-up",
    path: Path | None = None,
    rules: Sequence[str | Rule] = (),
) -> Game:
    """The game after the set-up's steps. A relative base is looked for beside `path`."""
    reader, game = Reader(), None
    with reader.noting():
        layers = read_layers(reader, parse(text, name), path)
        design, source = _read(reader, layers, rules)
        _check(source, design, layers)
        game = None if reader.mistakes else _begin(design, name)
        # A base lends its starting position, never its steps.
        if steps := layers[-1].get("play"):
            from rules.files.steps.script import play  # kept off the start-up path

            if game:  # nobody is there to type the dice of steps
                game.conduct = replace(game.conduct, typed_dice=False)
            play(source, steps, game)
    reader.finish()
    assert game
    game.conduct = replace(game.conduct, typed_dice=design.conduct.typed_dice)
    return game


def _begin(design: Design, name: str) -> Game:
    try:
        with refusing_faults():
            return design.game()
    except Refused as refusal:
        raise FileProblem(f"{name} can't be started. {refusal}") from None


def read_design(
    text: str | bytes, name: str = "set-up", path: Path | None = None
) -> tuple[Design, bool]:
    """The set-up even if its position has flaws, and whether it has steps, which are left out."""
    reader = Reader()
    with reader.noting():
        layers = read_layers(reader, parse(text, name), path)
        design, _ = _read(reader, layers, ())
    reader.finish()
    return design, "play" in layers[-1]


def bare_design(board: Board) -> Design:
    """What `board: NAME` alone says: the printed owners, with no money and no units."""
    start = start_of({"owners": _printed(board), "units": {}})
    return Design(base="", board=board, rules=rule_set(board, board.edition), start=start)


def _printed(board: Board) -> dict[str, str]:
    """The first owner of each territory and convoy."""
    spaces = board.spaces.items()
    return {id: space.owner or NEUTRAL for id, space in spaces if space.owner or not space.sea}


def cleared(board: Board) -> Facts:
    """An empty board: each power has its capital and its convoys, and nothing else."""
    owners = {id: to if board.spaces[id].sea else NEUTRAL for id, to in _printed(board).items()}
    capitals = {power.capital: id for id, power in board.powers.items()}
    return {"owners": owners | capitals, "units": {}}


def board_lacks(board: Board, optional: Sequence[Rule]) -> str | None:
    if not board.own:
        return None
    from rules.optional.needs import first_lack  # kept off the start-up path

    return (lack := first_lack(board, optional)) and f"{lack} This board has no such place."


def _read(
    reader: Reader, layers: list[Layer], arguments: Sequence[str | Rule]
) -> tuple[Design, FactReader]:
    printed, folder = board_under(layers)
    board, edition = read_board_changes(reader, printed, layers), printed.edition
    if (node := layers[0].get("edition")) and edition != (
        other := Names("edition", EDITIONS).find(node)
    ):
        reason = f"The board {printed.id} is played with the edition {edition}, not {other}."
        raise Mistake(node, reason)
    optional = read_rules(reader, layers, arguments)
    if lack := board_lacks(board, optional):
        raise Mistake(layers[0]["board"], lack)
    rules = rule_set(board, edition, optional)
    source = FactReader(reader, rules, Vocabulary(rules))
    facts: Facts = {"owners": _printed(printed), "units": {}}
    for layer in layers:
        changes = source.read(layer) | _extras(source, layer)
        if changes.get("empty"):
            gone = ("money", "purses", "records", "technologies", "damage", "bought")
            facts = {key: facts[key] for key in facts if key not in gone} | cleared(board)
        facts = overlaid(rules, facts, changes)
    if facts.get("winner"):
        reason = "A set-up has no winner yet. Use a `concede` step."
        reader.note(Mistake(source.nodes["winner",], reason))
    start = start_of(facts)
    if count_units(start) > MAX_UNITS:
        reason = f"A set-up may have at most {MAX_UNITS:,} units."
        reader.note(Mistake(source.nodes["units",], reason))
        start = replace(start, units={}, damage={})
    bases = (built_in(str(layer["base"].value)) for layer in reversed(layers) if "base" in layer)
    design = Design(
        base=next((path.stem for path in bases if path), "" if folder else board.id),
        board=board,
        folder=folder,
        rules=rules,
        start=start,
        fresh_start=facts.get("fresh-start", False),
        title=facts.get("title", board.name if folder else ""),
        notes=facts.get("notes", ""),
        players={power: name for power, name in facts.get("players", {}).items() if name},
        conduct=Conduct(facts.get("undo-rolls", False), facts.get("typed-dice", False)),
    )
    return design, source


def _extras(source: FactReader, layer: Layer) -> Facts:
    """What a set-up holds besides the position."""

    def player(_: str, node: Node) -> str:
        return "" if node.value is None else text(node, "A player's name")

    extras: Facts = {}
    for key, node in layer.items():
        with source.reader.noting():
            if key == "title":
                extras[key] = text(node, "The title")
            elif key == "notes":
                if not isinstance(node.value, str) or len(node.value) > MAX_NOTES:
                    raise Mistake(node, f"The notes are text of at most {MAX_NOTES:,} characters.")
                extras[key] = node.value.strip()
            elif key == "seed":
                extras[key] = number(node, "The seed", -MAX_SEED, MAX_SEED)
            elif key == "players":
                extras[key] = source.reader.table(node, source.names.powers, player)
            elif key in ("empty", "fresh-start", "undo-rolls", "typed-dice"):
                if (ticked := truth(node)) is None:
                    raise Mistake(node, f"{key} must be true or false, not {shown(node)}.")
                extras[key] = ticked
    return extras


def start_of(facts: Facts) -> Start:
    return Start(
        owners={space: owner for space, owner in facts["owners"].items() if owner != NEUTRAL},
        money={power: cash for power, cash in facts.get("money", {}).items() if cash},
        units={space: forces for space, forces in facts["units"].items() if forces},
        damage={space: forces for space, forces in facts.get("damage", {}).items() if forces},
        technologies={p: tuple(held) for p, held in facts.get("technologies", {}).items() if held},
        bought={power: kinds for power, kinds in facts.get("bought", {}).items() if kinds},
        purses=dict(facts.get("purses", {})),
        records=dict(facts.get("records", {})),
        round=facts.get("round", 1),
        turn=tuple(facts.get("turn", ())),
        phase=facts.get("phase"),
        seed=facts.get("seed"),
    )


def count_units(start: Start) -> int:
    return sum(sum(kinds.values()) for forces in start.units.values() for kinds in forces.values())


def sides_of(board: Board) -> list[str]:
    """As printed, whichever powers now play for them."""
    return list(dict.fromkeys(power.side for power in as_printed(board).powers.values()))


def _check(source: FactReader, design: Design, layers: list[Layer]) -> None:
    nodes, note = source.nodes, source.reader.note
    written = {key: node for layer in layers for key, node in layer.items()}
    unplayable = list(board_flaws(design.board, sides_of(design.board)))
    for key, _, reason in unplayable:
        note(Mistake(written[key], reason))
    if unplayable:
        return
    for purse, cash in design.start.purses.items():
        if cash > (whole := design.start.money.get(owner := design.rules.purse_owners[purse], 0)):
            reason = f"The purse of {purse} is a part of the money of {owner}, which is {whole}."
            note(Mistake(nodes["purses",], reason))
    pos = lay_out(design.rules, design.start)
    for where, reason in (*flaws(pos), *impossible_damage(pos, design.start.damage)):
        # A piece that changed hands is written under another power.
        note(Mistake(nodes.get(where) or nodes[where[:2]], reason))
