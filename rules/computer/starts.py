"""The positions from which a study's games are played."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from rules.computer.bouts import BID
from rules.engine.dice import Dice
from rules.engine.game import Game
from rules.engine.hooks import Rule
from rules.files.errors import FileProblem
from rules.optional.catalogue import rule_named
from rules.optional.offering import why_not

BIDDING = "club.bidding"

Opener = Callable[[Sequence[Rule]], Game]  # a new game, with these rules besides its own


def starts(openers: Sequence[Opener], bid: int | None) -> list[Game]:
    """The game with the changes, then any without them. Raises FileProblem."""
    games: list[Game] = []
    for game in (_at_bid(opener, bid) for opener in openers):
        if game.state.victory:
            raise FileProblem("That game is over, so there is nothing to study.")
        if not any(_alike(game, other) for other in games):
            games.append(game)
    return games


def _alike(one: Game, other: Game) -> bool:
    def facts(game: Game) -> object:
        rules = {rule.id: rule.option for rule in game.rules.optional}
        return rules, game.rules.board, replace(game.state, dice=Dice(0))

    return facts(one) == facts(other)


def _at_bid(opener: Opener, bid: int | None) -> Game:
    game = opener(())
    if bid is None:
        return game
    if not (game.state.decision and game.state.decision.topic == BID):
        if not bid:
            return game
        if why := why_not(bidding := rule_named(BIDDING), game.rules.edition):
            raise FileProblem(f"This game can't have a bid. {why}")
        if BIDDING not in game.rules.by_id:
            game = opener([bidding(most=bid)])
    if not (asked := game.state.decision) or asked.topic != BID:
        raise FileProblem("Only a game that starts at the very beginning can have a bid.")
    if not asked.least <= bid <= asked.most:
        raise FileProblem(f"A bid in this game is from {asked.least} to {asked.most}, not {bid}.")
    return game
