"""Whether a rule has a meaning in an edition that it was not written for."""

from collections.abc import Iterator
from itertools import chain

from maps.topology import Board
from rules.editions import rule_set
from rules.engine.hooks import Rule
from rules.engine.ruleset import RuleSet
from rules.engine.words import side_name
from rules.optional.catalogue import additions, game_with
from rules.optional.packs import home_of
from rules.optional.places import places_of
from rules.optional.premises import PREMISES
from rules.optional.written.base import WrittenRule
from rules.optional.written.data import RuleData


def lacks(rule: type[Rule], edition: str, board: Board | None = None) -> Iterator[str]:
    """Each reason against it, as words to follow the edition's name, or the board's."""
    home, game = game_with((), home_of(rule)), game_with((), edition)
    if board:
        game = rule_set(board, edition)
    written = named(rule.data) if issubclass(rule, WrittenRule) else ()
    for id in (*rule.assumes, *written, *(places_of(rule()) if board and board.own else ())):
        if id in PREMISES:
            if not PREMISES[id].holds(game):
                yield PREMISES[id].otherwise
        elif lack := _missing(home, game, id):
            yield lack
    if issubclass(rule, WrittenRule):
        winners = {rule.data.victory.then, *(goal.side for goal in rule.data.victory.goals)}
        absent = winners - {power.side for power in game.board.powers.values()}
        yield from (f"has no side called {side_name(id)}" for id in sorted(filter(None, absent)))
    new = additions(rule)
    if (new.technologies or new.removed) and not PREMISES["research"].holds(game):
        yield PREMISES["research"].otherwise
    yield from (f"has its own {game.kinds[id].plural}" for id in new.units if id in game.kinds)


def _missing(home: RuleSet, game: RuleSet, id: str) -> str | None:
    """An id that its home lacks too is one that the rule brings."""
    board = home.board
    if id in board.powers.keys() - game.board.powers.keys():
        return f"has no {board.powers[id].adjective} forces"
    if id in board.canals.keys() - game.board.canals.keys():
        return f"has no {board.canals[id].name}"
    if id in board.spaces.keys() - game.board.spaces.keys():
        return f"has no {board.spaces[id].name} as {board.name} draws it"
    return f"has no {home.kinds[id].plural}" if id in home.kinds.keys() - game.kinds else None


def named(data: RuleData) -> Iterator[str]:
    """What a written rule assumes can be read from it."""
    units = data.units.values()
    yield from data.assumes
    if data.technologies or data.research_table or data.starting_technologies:
        yield "research"
    for id, unit in data.units.items():
        yield from ["research"] * bool(unit.requires)
        yield from filter(None, [None if unit.new else id, unit.kind_of, unit.carried_as])
    yield from chain(*(unit.only for unit in units), *(chain(*u.loads or ()) for u in units))
    yield from chain(data.prices, *data.prices.values(), data.territory_values)
    yield from data.starting_technologies
    yield from chain(*((strait.zone, *strait.shores) for strait in data.straits))
    yield from chain(*((bonus.power, *bonus.hold) for bonus in data.income))
    yield from chain(*(goal.hold for goal in data.victory.goals))
