"""Where a design comes from: a built-in set-up, an empty board, a file or a game."""

from functools import cache
from pathlib import Path

from msgspec.structs import replace

from maps.topology import SETUPS
from rules.editions import rule_set
from rules.engine import turn
from rules.engine.game import Game
from rules.files import saves
from rules.files.board_changes import in_order
from rules.files.facts import summary
from rules.files.layers import built_in, read_bytes
from rules.files.setups import Design, cleared, read_design, start_of
from rules.files.sources import open_source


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
    path = Path(source)
    data = read_bytes(path, str(source), saves.MOST_BYTES)
    if not saves.looks_like_save(path, data):
        design, has_steps = read_design(data, str(source), path)
        if not has_steps:
            return design, None if SETUPS in path.resolve().parents else path
    return from_game(open_source(path)), None


def from_game(game: Game) -> Design:
    """The position as it stands. What units have done this turn is no part of a set-up."""
    pos, played = game.position, game.rules.board
    base = built_in_design(played.id)
    # Rules change borders anew for each game, so only what a designer edits is carried over.
    spaces = {
        id: replace(space, borders=base.board.spaces[id].borders)
        for id, space in played.spaces.items()
    }
    board = in_order(replace(base.board, spaces=spaces, powers=played.powers), played.powers)
    facts = summary(pos) | {"bought": pos.state.bought}
    if facts["phase"] not in [phase.id for phase in turn.PHASES]:
        facts["phase"] = None  # a rule's own phase opens by itself
    return Design(
        base=base.base,
        board=board,
        rules=rule_set(board, game.rules.edition, game.rules.optional),
        start=start_of(facts),
        title=game.title,
        notes=game.notes,
        players=game.players,
        conduct=replace(game.conduct, remarks=()),
    )
