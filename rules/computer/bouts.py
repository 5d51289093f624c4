"""One game of computer against computer, and what a study keeps of it."""

from collections import Counter
from collections.abc import Callable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from rules.computer.draft import Draft
from rules.computer.levels import LEVELS
from rules.computer.player import play_on
from rules.engine import turn
from rules.engine.actions import Choose
from rules.engine.dice import Dice
from rules.engine.game import Game
from rules.engine.hooks import Rule
from rules.engine.position import Position
from rules.engine.ruleset import RuleSet


class Terms(Struct, frozen=True, kw_only=True):
    """With the starting position, these decide a game completely."""

    seed: int
    level: str = "quick"
    last_round: int = 30
    bid: int | None = None  # what every player names at a sealed bid


class Bout(Struct, frozen=True):
    seed: int
    winner: str | None
    rounds: int
    incomes: dict[str, list[int]]  # by side, as each round began
    uses: dict[str, int]  # by house rule: what it did, and its units placed


def _seeded(pos: Position, seed: int) -> Position:
    return Position(pos.rules, replace(pos.state, dice=Dice(seed)))


def _drafts(pos: Position, terms: Terms) -> Iterator[Draft]:
    while not pos.state.victory and pos.state.round <= terms.last_round:
        draft, decision = Draft(pos), pos.state.decision
        sealed = decision and decision.secret and terms.bid is not None
        if not (
            decision and sealed and draft.do(Choose(decision.default.option, (), terms.bid or 0))
        ):
            draft = play_on(pos, LEVELS[terms.level])
        if not draft.entries:
            raise RuntimeError(f"The computer can't go on in game {terms.seed}.")
        yield draft
        pos = draft.pos


def _credits(rules: RuleSet) -> tuple[dict[str, str], dict[str, str]]:
    """The house rule behind each plugin, and behind each kind of unit."""

    def family(rule: Rule) -> Iterator[Rule]:
        yield rule
        for part in rule.parts():
            yield from family(part)

    plugins = {part.id: rule.id for rule in rules.optional for part in family(rule)}
    plugins |= {rule.id: rule.id for rule in rules.optional}
    kinds: dict[str, str] = {}
    known: set[str] = set()
    for rule in rules.rules:
        now = rule.unit_kinds({id: rules.kinds[id] for id in known if id in rules.kinds})
        kinds |= {id: plugins[rule.id] for id in now.keys() - known if rule.id in plugins}
        known |= now.keys()
    return plugins, kinds


def fight_out(start: Position, terms: Terms) -> Bout:
    pos, uses = _seeded(start, terms.seed), Counter[str]()
    plugins, kinds = _credits(pos.rules)
    incomes: dict[str, list[int]] = {power.side: [] for power in pos.board.powers.values()}
    noted = 0
    for draft in _drafts(pos, terms):
        if pos.state.round > noted:
            noted = pos.state.round
            for side, figures in incomes.items():
                powers = (power for power in pos.board.powers if pos.side(power) == side)
                figures.append(sum(turn.income(pos, power) for power in powers))
        for event in (event for events in draft.events for event in events):
            if event.rule in plugins:
                uses[plugins[event.rule]] += 1
            for squad in event.units if event.kind == "placed" else ():
                if squad.kind in kinds:
                    uses[kinds[squad.kind]] += squad.count
        pos = draft.pos
    winner = pos.state.victory.side if pos.state.victory else None
    rounds = min(pos.state.round, terms.last_round) - start.state.round + 1
    return Bout(terms.seed, winner, rounds, incomes, dict(uses))


def played_again(start: Game, terms: Terms, progress: Callable[[int], None] | None = None) -> Game:
    """The same game with its whole history, to be watched."""
    pos = _seeded(start.position, terms.seed)
    game = Game(start.rules, pos.state, f"{start.title}, game {terms.seed}", notes=start.notes)
    for draft in _drafts(pos, terms):
        for actions in draft.entries:
            game.push(*actions)
        if progress:
            progress(game.state.round)
    return game
