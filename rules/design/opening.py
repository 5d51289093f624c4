"""Where a design comes from: a built-in set-up, an empty board, a file or a game."""

import re
from functools import cache
from pathlib import Path

import yaml
from msgspec.structs import replace

from maps.topology import SETUPS, Board, load_board
from rules.editions import rule_set
from rules.engine import turn
from rules.engine.game import Game
from rules.engine.hooks import Rule
from rules.engine.ruleset import RuleSet
from rules.files import saves
from rules.files.boards.folder import FACTS
from rules.files.document import parse
from rules.files.facts import summary
from rules.files.formats import looks_like_save
from rules.files.layers import KEYS, built_in, read_source
from rules.files.reading import items, pairs
from rules.files.setups import Design, cleared, read_design, start_of
from rules.files.sources import open_source
from rules.mechanisms.interludes import outside_interlude


@cache
def built_in_design(name: str) -> Design:
    path = built_in(name) or SETUPS / f"{name}.yaml"
    return replace(read_design(path.read_bytes(), name, path)[0], base=path.stem)


def blank(base: str) -> Design:
    design = built_in_design(base)
    start = start_of(cleared(design.board))
    return replace(design, start=start, fresh_start=True, title="", notes="")


def open_design(source: str | Path) -> tuple[Design, Path | None]:
    """The design, and its file if saving over that would lose nothing. Raises FileProblem."""
    if isinstance(source, str) and built_in(source):
        return built_in_design(source), None
    path, name, data = read_source(source, saves.MOST_BYTES)
    if looks_like_save(path, data):
        return from_game(open_source(path)), None
    design, has_steps = read_design(data, name, path)
    if has_steps:
        return replace(from_game(open_source(path)), folder=design.folder), None
    keep = SETUPS in path.resolve().parents or path.name == FACTS or _hand_made(data, name)
    return design, None if keep else path


def _hand_made(data: bytes, name: str) -> bool:
    """Whether it has comments, or draws on other files: a design is written with neither."""
    keys = {KEYS.get(key): value for key, value in pairs(parse(data, name), "key")}
    if (base := keys.get("base")) and not built_in(str(base.value)):
        return True
    entries = items(keys["rules"]) if "rules" in keys else []
    named = (pairs(e, "rule") if isinstance(e.value, tuple) else [(e, e)] for e in entries)
    files = any(re.search(r"(?i)\.ya?ml$", str(key.value)) for each in named for key, _ in each)
    # A # that is in no value starts a comment.
    scalars = (t for t in yaml.scan(data, yaml.CSafeLoader) if isinstance(t, yaml.ScalarToken))
    return files or data.count(b"#") > sum(token.value.count("#") for token in scalars)


def _before_rules(rules: RuleSet) -> Board:
    """Rules change borders and add powers anew for each game: only a designer's edits stay."""
    played = rules.board
    if played.own:  # it is its own only record, so only the powers that rules add are known
        added = {id for rule in rules.optional for id in _powers_of(rule, played)}
        return replace(played, powers={i: p for i, p in played.powers.items() if i not in added})
    printed = load_board(played.id)
    spaces = {
        id: replace(space, borders=printed.spaces[id].borders)
        for id, space in played.spaces.items()
    }
    powers = {id: power for id, power in played.powers.items() if id in printed.powers}
    return replace(printed, spaces=spaces, powers=powers)


def _powers_of(rule: Rule, board: Board) -> set[str]:
    leaders = {id: power for id, power in board.powers.items() if not power.plays_with}
    return rule.board(replace(board, powers=leaders)).powers.keys() - leaders.keys()


def from_game(game: Game) -> Design:
    """The position as it stands. What units have done this turn is no part of a set-up."""
    pos, board = outside_interlude(game.position), _before_rules(game.rules)
    facts = summary(pos) | {"bought": pos.state.bought, "money": pos.state.money}
    if facts["phase"] not in [phase.id for phase in turn.PHASES]:
        facts["phase"] = None  # a rule's own phase opens by itself
    return Design(
        base="" if board.own else board.id,
        board=board,
        rules=rule_set(board, game.rules.edition, game.rules.optional),
        start=start_of(facts),
        title=game.title,
        notes=game.notes,
        # A bid may have changed who plays what.
        players={
            p: name
            for p, power in board.powers.items()
            if not power.plays_with and (name := game.player(p))
        },
        conduct=replace(game.conduct, remarks=()),
    )
