"""Where each power of a shared turn has got to in this phase."""

from typing import NamedTuple

from rules.engine import turn
from rules.engine.actions import Move
from rules.engine.game import Game
from rules.engine.position import Position
from rules.engine.purchase import affordable, purchase_bar, waiting
from rules.engine.state import COMBAT_MOVE, NONCOMBAT_MOVE, PLACE, PURCHASE
from rules.engine.words import counted


class Progress(NamedTuple):
    text: str  # a word or two
    detail: str
    due: bool  # it has yet to act


def who_acts(pos: Position) -> tuple[tuple[str, ...], str]:
    """Who is to act, and when. A step before play has no moves, and is nobody's turn."""
    if NONCOMBAT_MOVE in turn.stages(pos) or pos.state.round > 1:
        return pos.state.turn, f"Round {pos.state.round}"
    if not (decision := pos.state.decision):
        return pos.state.turn, "Before play"
    if decision.secret:  # one power speaks for its side
        allies = pos.allies(decision.powers[0])
        return tuple(power for power in pos.board.powers if power in allies), "Before play"
    return decision.powers, "Before play"


def for_sale(pos: Position, power: str) -> list[str]:
    return [kind for kind in pos.rules.kinds if not purchase_bar(pos, power, kind)]


def has_offers(pos: Position, power: str) -> bool:
    return any(offer.step.power == power for offer in turn.offers(pos))


def _buying(pos: Position, power: str) -> Progress | None:
    kinds, cash, bought = for_sale(pos, power), pos.cash(power), waiting(pos, power).total()
    if not kinds and pos.board.powers[power].plays_with:
        return None
    able = pos.has_capital(power) and any(affordable(pos, power, kind) for kind in kinds)
    purse = f"owes {-cash}" if cash < 0 else counted(cash, "IPC")
    if (payer := pos.treasury(power)) != power and pos.board.powers[power].plays_with == payer:
        purse = "ally pays"
    detail = f"has bought {counted(bought, 'unit')}" if bought else "has bought nothing"
    return Progress(purse, detail, able and not bought)


def _placing(pos: Position, power: str) -> Progress | None:
    if left := waiting(pos, power).total():
        return Progress(f"{left} left", f"has {counted(left, 'unit')} to place", True)
    if pos.board.powers[power].plays_with and not has_offers(pos, power):
        return None
    return Progress("done", "has nothing to place", False)


def _moving(game: Game, power: str) -> Progress | None:
    pos = game.position
    if not pos.forces(power):
        return None
    moves = (a for entry in game.orders().values() for a in entry.actions if isinstance(a, Move))
    moved = {u.id for move in moves for u in pos.find(move.units) if u.owner == power}
    if moved:
        return Progress(f"{len(moved)} moved", f"has moved {counted(len(moved), 'unit')}", False)
    return Progress("0 moved", "has moved nothing in this phase", True)


def progress(game: Game) -> dict[str, Progress]:
    """Empty unless several powers have a part in the phase."""
    pos, state = game.position, game.state
    if len(state.turn) == 1 or state.decision or state.victory:
        return {}
    found: dict[str, Progress | None] = {}
    for power in state.turn:
        if state.phase in (COMBAT_MOVE, NONCOMBAT_MOVE):
            found[power] = _moving(game, power)
        elif state.phase in (PURCHASE, PLACE):
            found[power] = (_buying if state.phase == PURCHASE else _placing)(pos, power)
    acting = {
        power: stage._replace(due=False) if game.level(power) else stage  # it sees to itself
        for power, stage in found.items()
        if stage
    }
    return acting if len(acting) > 1 else {}


class Spender:
    """Which power's cash or tray the side panel shows."""

    def __init__(self) -> None:
        self.power = ""
        self._moment: object = None
        self._seen: set[str] = set()

    def choose(self, power: str) -> None:
        self.power = power
        self._seen.add(power)

    def follow(self, game: Game) -> None:
        """A new phase opens on the first with something to do. So does an emptied tray."""
        state, stages = game.state, progress(game)
        moment = (state.round, state.turn, state.phase)
        due = [power for power, stage in stages.items() if stage.due]
        if moment != self._moment:
            self._moment, self.power, self._seen = moment, state.turn[0], set()
        if state.decision:
            return
        emptied = state.phase == PLACE and due and self.power not in due
        if not self._seen or emptied or self.power not in (stages or state.turn[:1]):
            self.choose([*due, *stages, *state.turn][0])

    def next_up(self, game: Game) -> str | None:
        """A power that has yet to act, and whose page the players have not looked at."""
        stages = progress(game).items()
        return next((p for p, stage in stages if stage.due and p not in self._seen), None)
