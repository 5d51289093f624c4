"""One game of computer against computer, and what a study keeps of it."""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from rules.computer.draft import Draft
from rules.computer.levels import LEVELS
from rules.computer.player import play_safely
from rules.computer.uses import Credits
from rules.engine import turn
from rules.engine.actions import Choose
from rules.engine.dice import Dice
from rules.engine.game import Game
from rules.engine.position import Position

BID = "bid"  # the topic of a decision that names one
MOST_DRAFTS = 5000  # in a round; more would mean that the game goes round in circles


class Terms(Struct, frozen=True, kw_only=True):
    """With the starting position, these decide a game completely."""

    seed: int
    level: str = "quick"
    rounds: int = 30  # the most that are played
    bid: int | None = None  # what every player names at a bid


class Bout(Struct, frozen=True):
    seed: int
    winner: str | None
    rounds: int
    incomes: dict[str, list[int]]  # by side, as each round began
    uses: dict[str, int]  # by house rule
    troubled: bool = False  # the computer's thinking failed at some point, or it could not go on


def _seeded(pos: Position, seed: int) -> Position:
    return Position(pos.rules, replace(pos.state, dice=Dice(seed)))


def _drafts(pos: Position, terms: Terms) -> Iterator[tuple[Draft, bool]]:
    """Each with whether there was trouble over it. A game that is stuck ends there."""
    seats = dict.fromkeys(pos.board.powers, LEVELS[terms.level])
    end, count = pos.state.round + terms.rounds, Counter[int]()
    while not pos.state.victory and pos.state.round < end:
        draft, decision, failed = Draft(pos), pos.state.decision, False
        if decision and decision.topic == BID and terms.bid is not None:
            draft.do(Choose(decision.default.option, (), terms.bid))
        if not draft.entries:
            draft, failed = play_safely(pos, seats)
        count[pos.state.round] += 1
        stuck = not draft.entries or count[pos.state.round] > MOST_DRAFTS
        yield draft, failed or stuck
        if stuck:
            return
        pos = draft.pos


def fight_out(start: Position, terms: Terms) -> Bout:
    pos, uses, credits = _seeded(start, terms.seed), Counter[str](), Credits(start.rules)
    incomes: dict[str, list[int]] = {power.side: [] for power in pos.board.powers.values()}
    rounds, troubled = 0, False
    for draft, trouble in _drafts(pos, terms):
        if pos.state.round >= start.state.round + rounds:
            rounds += 1
            for side, figures in incomes.items():
                powers = (power for power in pos.board.powers if pos.side(power) == side)
                figures.append(sum(turn.income(pos, power) for power in powers))
        for events in draft.events if pos.rules.optional else ():
            uses.update(credits.uses(events))
        pos, troubled = draft.pos, troubled or trouble
    winner = pos.state.victory.side if pos.state.victory else None
    return Bout(terms.seed, winner, rounds, incomes, dict(sorted(uses.items())), troubled)


def playing_again(start: Game, terms: Terms) -> Iterator[Game]:
    """The same game with its whole history, to be watched: as it begins, and after each step."""
    pos = _seeded(start.position, terms.seed)
    yield (game := Game(start.rules, pos.state, f"Study game {terms.seed}"))
    for draft, _ in _drafts(pos, terms):
        for actions in draft.entries:
            game.push(*actions)
        yield game
