"""A game: its position, its players and its history, with undo and redo."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from rules.engine.actions import Action, Move, Place, Refused, TakeBack, Use
from rules.engine.conduct import Conduct, Remark
from rules.engine.events import Event
from rules.engine.faults import refusing_faults
from rules.engine.hooks import Rule
from rules.engine.patches import Patch, difference, patched
from rules.engine.position import Position
from rules.engine.real_dice import with_real_dice
from rules.engine.referee import perform
from rules.engine.ruleset import RuleSet
from rules.engine.state import COMBAT_MOVE, NONCOMBAT_MOVE, PLACE, State
from rules.engine.table import Table


class Entry(Struct, frozen=True, omit_defaults=True, gc=False):
    """One thing that a player did, which undo takes back whole."""

    actions: tuple[Action, ...]
    events: tuple[Event, ...]
    back: Patch  # to the state before
    rolled: bool = False  # dice fell, or a secret was given: undo stops here


class Game:
    def __init__(
        self,
        rules: RuleSet,
        state: State,
        title: str = "",
        players: dict[str, str] | None = None,
        history: Iterable[Entry] = (),
        notes: str = "",
        conduct: Conduct | None = None,
    ) -> None:
        self.rules = rules
        self.position = Position(rules, state)
        self.title = title
        self.notes = notes  # from the designer of its set-up
        self.players = players or {}  # names, by power
        self.history = list(history)
        self.conduct = conduct or Conduct()
        self._undone: list[tuple[Entry, State]] = []

    def copy(self) -> "Game":
        """The game as it stands, for another thread to read while play goes on."""
        players, history = dict(self.players), self.history
        return Game(self.rules, self.state, self.title, players, history, self.notes, self.conduct)

    @property
    def state(self) -> State:
        return self.position.state

    def seat(self, power: str) -> str:
        """The power under which this one's player sat down. A bid may have changed the sides."""
        seat = self.rules.board.powers[power].plays_with or power
        for rule in self.rules.answering[Rule.seat]:
            seat = rule.seat(self.position, power, seat)
        return seat

    def player(self, power: str) -> str | None:
        """The name of whoever plays a power now."""
        return "Computer" if self.level(power) else self.players.get(self.seat(power))

    def level(self, power: str) -> str | None:
        """That of the computer, if it plays this power."""
        return self.conduct.computers.get(self.seat(power)) if self.conduct.computers else None

    def by_computer(self, powers: Sequence[str]) -> bool:
        """No person has a say in what these powers do."""
        return bool(powers) and all(map(self.level, powers))

    def push(self, *actions: Action, typed: Sequence[int] = ()) -> tuple[Event, ...]:
        """Do all of these as one step of the history, or none of them.

        `typed` are the faces of real dice. A game played with those raises DiceWanted for more.
        """
        if not actions:
            raise Refused("There is nothing to do.")
        with refusing_faults(self.position):
            if len(actions) == 1 and isinstance(actions[0], TakeBack):
                table = self._without(actions[0].entries)
            elif typed or self.conduct.typed_dice:
                table = with_real_dice(self.position, actions, typed, ask=self.conduct.typed_dice)
            else:
                table = Table(self.position)
                for action in actions:
                    perform(table, action)
        secret = self.state.decision is not None and self.state.decision.secret
        rolled = secret or table.state.dice.rolled != self.state.dice.rolled
        entry = Entry(actions, tuple(table.events), difference(table.state, self.state), rolled)
        self.history.append(entry)
        self._undone.clear()
        self._go_to(table.state)
        return entry.events

    def load_dice(self, queue: Sequence[int] = (), always: int | None = None) -> None:
        """Script the dice: `queue` comes first, then every die shows `always`, if given."""
        dice = self.state.dice
        dice = replace(dice, queue=(*dice.queue, *queue), always=always or dice.always)
        self._go_to(replace(self.state, dice=dice))

    def unload_dice(self) -> None:
        """Make the dice fair again."""
        dice = replace(self.state.dice, queue=(), always=None)
        self._go_to(replace(self.state, dice=dice))

    def use_real_dice(self, typed: bool) -> None:
        if typed != self.conduct.typed_dice:
            how = "real dice are typed in" if typed else "the program rolls the dice"
            remark = Remark(len(self.history), f"From here on, {how}.")
            self.conduct = replace(self.conduct, typed_dice=typed).noting(remark)

    @property
    def can_undo(self) -> bool:
        if not self.history:
            return False
        last = self.history[-1]
        return not last.rolled or (self.conduct.undo_rolls and "dice" in last.back.fields)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        if not self.can_undo:
            rolled = "A roll of the dice, or a secret choice, can't be undone."
            raise Refused(rolled if self.history else "There is nothing to undo.")
        entry = self.history[-1]
        self.step_back()
        if entry.rolled:
            seen = (f"{event.text} {event.rolled}" for event in entry.events if event.dice)
            text = " ".join(["A roll was undone.", *seen])
            self.conduct = self.conduct.noting(Remark(len(self.history), text, undo=True))

    def step_back(self, redoable: bool = True) -> None:
        """Take back the last entry, whatever the players have agreed about undoing."""
        undone = self.history[-1], self.state
        self._go_to(patched(self.state, self.history[-1].back))
        self.history.pop()
        self._undone.append(undone)
        if not redoable:
            self._undone.clear()
        self.conduct = self.conduct.rewound(len(self.history))

    def redo(self) -> None:
        if not self.can_redo:
            raise Refused("There is nothing to redo.")
        entry, state = self._undone.pop()
        self.history.append(entry)
        self._go_to(state)

    def orders(self) -> dict[int, Entry]:
        """This phase's moves or placements that still stand, by their place in the history."""
        standing: dict[int, Entry] = {}
        for index in range(self._first_order(), len(self.history)):
            entry = self.history[index]
            if isinstance(action := entry.actions[0], TakeBack):
                standing = {i: kept for i, kept in standing.items() if i not in action.entries}
            else:
                standing[index] = entry
        return standing

    def _first_order(self) -> int:
        index = len(self.history)
        while index and self._is_order(self.history[index - 1]):
            index -= 1
        return index

    def _is_order(self, entry: Entry) -> bool:
        """Among moves or placements, so is an offer that asks nothing, such as ceding land."""
        if entry.rolled or not entry.actions:
            return False
        if len(entry.actions) == 1 and isinstance(entry.actions[0], Use):
            simple = entry.events and not entry.back.fields.keys() & {"decision", "phase", "turn"}
            return bool(simple) and self.state.phase in (COMBAT_MOVE, NONCOMBAT_MOVE, PLACE)
        return all(isinstance(action, Move | Place | TakeBack) for action in entry.actions)

    def _without(self, cancelled: tuple[int, ...]) -> Table:
        """The position if some orders had never been given: the others are judged again."""
        orders = self.orders()
        if not cancelled or not orders.keys() >= set(cancelled):
            raise Refused("Only this phase's moves and placements can be taken back.")
        state = self.state
        for entry in reversed(self.history[self._first_order() :]):
            state = patched(state, entry.back)
        table = Table(Position(self.rules, replace(state, dice=self.state.dice)))
        for index, entry in orders.items():
            try:
                for action in () if index in cancelled else entry.actions:
                    perform(table, action)
            except Refused as refusal:
                later = entry.events[0].text
                raise Refused(f"A later move depends on it: {later}", refusal.rule) from None
        texts = (orders[index].events[0].text for index in cancelled)
        table.events = [Event("taken-back", f"Taken back: {text}") for text in texts]
        return table

    def _go_to(self, state: State) -> None:
        self.position = Position(self.rules, state)
