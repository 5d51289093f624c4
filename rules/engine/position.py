"""A state seen under the rules in force: everything that can be asked without changing it."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import wraps
from typing import Any, TypeVar, TypeVarTuple

from rules.engine.actions import Refused
from rules.engine.hooks import Role, Rule
from rules.engine.ruleset import RuleSet
from rules.engine.state import COMBAT_MOVE, State, Unit
from rules.engine.units import Load, UnitKind

NEUTRAL_FEE = 3
_UNKNOWN = object()

Answer = TypeVar("Answer")
Arguments = TypeVarTuple("Arguments")


def remembered(
    question: Callable[["Position", *Arguments], Answer],
) -> Callable[["Position", *Arguments], Answer]:
    """Work an answer out once for each state. Callers must not change what they get."""

    @wraps(question)
    def ask(pos: "Position", *arguments: *Arguments) -> Answer:
        key = (question, arguments)
        answer: Answer = pos.memo.get(key, _UNKNOWN)
        if answer is _UNKNOWN:
            answer = pos.memo[key] = question(pos, *arguments)
        return answer

    return ask


class Position:
    def __init__(self, rules: RuleSet, state: State) -> None:
        self.rules = rules
        self.board = rules.board
        self.spaces = rules.board.spaces
        self.state = state
        self.memo: dict[Hashable, Any] = {}
        self._roster: dict[str, Unit] | None = None  # a table keeps it up as units move

    def changed_by(self, hook: Callable[..., int], *about: Any) -> list[str]:
        """The ids of the rules that changed a figure, as in `changed_by(Rule.worth, space)`."""
        figure = _PRINTED[hook](self, *about)
        ids = []
        for rule in self.rules.answering[hook]:
            before, figure = figure, getattr(rule, hook.__name__)(self, *about, figure)
            if figure != before:
                ids.append(rule.id)
        return ids

    # Powers.

    def on_turn(self, power: str | None) -> str:
        """The power that an action is for."""
        turn = self.state.turn
        if power is None and len(turn) > 1:
            raise Refused("Several powers share this turn: say which one acts.")
        if power is not None and power not in turn:
            names = " and ".join(self.power_name(p) for p in turn)
            raise Refused(f"It is the turn of {names}, and you move only your own units.", "C1.6")
        return power or turn[0]

    @property
    def deciders(self) -> tuple[str, ...]:
        """Whom the game is waiting for."""
        return self.state.decision.powers if self.state.decision else self.state.turn

    @property
    def attacking(self) -> bool:
        return self.state.phase == COMBAT_MOVE

    def power_name(self, power: str) -> str:
        return self.board.powers[power].name

    def side(self, power: str) -> str:
        return self.board.powers[power].side

    @remembered
    def allies(self, power: str) -> frozenset[str]:
        """The powers of its side, itself included."""
        return frozenset(p for p in self.board.powers if self.side(p) == self.side(power))

    @remembered
    def enemies(self, power: str) -> frozenset[str]:
        def at_war(other: str) -> bool:
            war = self.side(power) != self.side(other)
            for rule in self.rules.answering[Rule.at_war]:
                war = rule.at_war(self, power, other, war)
            return war

        return frozenset(filter(at_war, self.board.powers))

    def needs_capital(self, power: str) -> bool:
        needs = True
        for rule in self.rules.answering[Rule.needs_capital]:
            needs = rule.needs_capital(self, power, needs)
        return needs

    def has_capital(self, power: str) -> bool:
        """True too of a power that can do without it."""
        holder = self.state.owners.get(self.board.powers[power].capital)
        return holder not in self.enemies(power) or not self.needs_capital(power)

    def knows(self, power: str, technology: str) -> bool:
        return technology in self.state.technologies.get(power, ())

    # Money.

    def treasury(self, power: str) -> str:
        treasury = power
        for rule in self.rules.answering[Rule.treasury]:
            treasury = rule.treasury(self, power, treasury)
        return treasury

    def cash(self, power: str) -> int:
        return self.state.money.get(self.treasury(power), 0)

    def kept_back(self, power: str) -> int:
        """The cash for fees: combat moves are simultaneous, so one's plunder pays for no other."""
        return self.cash(power) - (sum(self.state.loot.values()) if self.attacking else 0)

    @remembered
    def production(self, power: str) -> int:
        held = (space for space, owner in self.state.owners.items() if owner == power)
        return sum(self.worth(space) for space in held if not self.spaces[space].sea)

    def printed_income(self, power: str) -> int:
        return self.production(power) if self.has_capital(power) else 0

    def worth(self, space: str) -> int:
        worth = self.spaces[space].value
        for rule in self.rules.answering[Rule.worth]:
            worth = rule.worth(self, space, worth)
        return worth

    def price(self, power: str, kind: str) -> int:
        price = self.rules.kinds[kind].cost
        for rule in self.rules.answering[Rule.price]:
            price = rule.price(self, power, kind, price)
        return max(price, 1)

    def entry_fee(self, power: str, space: str, troops: bool) -> int:
        if not self.neutral(space):
            return 0
        fee = NEUTRAL_FEE
        for rule in self.rules.answering[Rule.entry_fee]:
            fee = rule.entry_fee(self, power, space, troops, fee)
        return fee

    # Spaces.

    def name(self, space: str) -> str:
        return self.spaces[space].name

    @remembered
    def land(self) -> dict[str, str]:
        """Who holds each territory: `state.owners` without the convoys."""
        return {s: owner for s, owner in self.state.owners.items() if not self.spaces[s].sea}

    def neutral(self, space: str) -> bool:
        return space not in self.state.owners and not self.spaces[space].sea

    def closed_skies(self, power: str, space: str) -> bool:
        """Whether this is a neutral that planes may not cross on their way home."""
        if not self.neutral(space):
            return False
        return not any(
            r.open_skies(self, power, space) for r in self.rules.answering[Rule.open_skies]
        )

    def fixture_limit(self, kind: UnitKind) -> int:
        limit = 1
        for rule in self.rules.answering[Rule.fixture_limit]:
            limit = rule.fixture_limit(self, kind, limit)
        return limit

    def friendly(self, power: str, space: str) -> bool:
        if self.spaces[space].sea:
            return not self.contested(power, space)
        return self.state.owners.get(space) in self.allies(power)

    def was_friendly(self, power: str, space: str) -> bool:
        """Whether this is land that the power's side held when the turn began."""
        return self.state.held.get(space) in self.allies(power) and not self.spaces[space].sea

    @remembered
    def contested(self, power: str, space: str) -> bool:
        """A defended territory, or a zone with an enemy ship."""
        enemies, sea = self.enemies(power), self.spaces[space].sea
        kinds = (
            self.kind(u) for u in self.units(space) if u.owner in enemies and not self.hidden(u)
        )
        defended = any(kind.domain == "sea" if sea else not kind.fixture for kind in kinds)
        for rule in self.rules.answering[Rule.defended]:
            defended = rule.defended(self, power, space, defended)
        return defended

    # Units.

    def units(self, space: str) -> tuple[Unit, ...]:
        return self.state.units.get(space, ())

    def all_units(self) -> Iterator[Unit]:
        for units in self.state.units.values():
            yield from units

    def roster(self) -> dict[str, Unit]:
        if self._roster is None:
            self._roster = {unit.id: unit for units in self.state.units.values() for unit in units}
        return self._roster

    def find(self, ids: Iterable[str]) -> list[Unit]:
        """Those of these units that are still on the board."""
        roster = self.roster()
        return [roster[id] for id in ids if id in roster]

    @remembered
    def forces(self, power: str) -> list[Unit]:
        return [u for units in self.state.units.values() for u in units if u.owner == power]

    @remembered
    def active_units(self) -> list[Unit]:
        return [unit for power in self.state.turn for unit in self.forces(power)]

    def kind(self, unit: Unit) -> UnitKind:
        return self.rules.kinds[unit.kind]

    def hidden(self, unit: Unit) -> bool:
        rules = self.rules.answering[Rule.hidden]
        return bool(rules) and any(rule.hidden(self, unit) for rule in rules)

    def is_a(self, unit: Unit, kind: str) -> bool:
        return kind in (unit.kind, self.kind(unit).kind_of)

    def cargo(self, ship: Unit) -> list[Unit]:
        return self._holds(ship.space).get(ship.id, [])

    @remembered
    def _holds(self, space: str) -> dict[str, list[Unit]]:
        holds: dict[str, list[Unit]] = {}
        for unit in self.units(space):
            if unit.aboard:
                holds.setdefault(unit.aboard, []).append(unit)
        return holds

    def loads(self, ship: Unit) -> tuple[Load, ...]:
        loads = self.kind(ship).loads
        for rule in self.rules.answering[Rule.loads]:
            loads = rule.loads(self, ship, loads)
        return loads

    def fits(self, ship: Unit, kinds: Iterable[str]) -> bool:
        """Whether the ship can hold all of these at once."""
        wanted = [self.rules.kinds[kind].aboard_as(kind) for kind in kinds]
        for load in self.loads(ship):
            for kind in wanted:
                if load.get(kind, 0) < wanted.count(kind):
                    break
            else:
                return True
        return False

    def room(self, ship: Unit, kind: str, aboard: Iterable[str] = ()) -> int:
        """How many of one kind the ship can hold besides the kinds `aboard`."""
        load = [*aboard, kind]
        count = 0
        while self.fits(ship, load):
            load.append(kind)
            count += 1
        return count

    def movement(self, unit: Unit) -> int:
        movement = self.kind(unit).move
        for rule in self.rules.answering[Rule.movement]:
            movement = rule.movement(self, unit, movement)
        return movement

    def moves_left(self, unit: Unit) -> int:
        return self.movement(unit) - unit.spent

    def printed_hits_on(self, unit: Unit, role: Role) -> int:
        kind = self.kind(unit)
        return kind.defense if role in ("defend", "anti-aircraft") else kind.attack

    def hits_on(self, unit: Unit, role: Role) -> int:
        number = self.printed_hits_on(unit, role)
        for rule in self.rules.answering[Rule.hits_on]:
            number = rule.hits_on(self, unit, role, number)
        return number

    def dice(self, unit: Unit, role: Role) -> int:
        dice = 1
        for rule in self.rules.answering[Rule.dice]:
            dice = rule.dice(self, unit, role, dice)
        return dice

    def likeness(self, unit: Unit) -> Hashable:
        """Equal for units that no player could have a reason to tell apart."""
        cargo = sorted((u.owner, u.kind, u.landing or "", u.marks) for u in self.cargo(unit))
        doing = (unit.damage, unit.spent, unit.marks, unit.mission, unit.landing, unit.unloaded)
        return (unit.owner, unit.kind, unit.space, *doing, *cargo)


# What each figure is before any rule has changed it.
_PRINTED: dict[Callable[..., int], Callable[..., int]] = {
    Rule.price: lambda pos, power, kind: pos.rules.kinds[kind].cost,
    Rule.hits_on: Position.printed_hits_on,
    Rule.dice: lambda pos, unit, role: 1,
    Rule.movement: lambda pos, unit: pos.kind(unit).move,
    Rule.worth: lambda pos, space: pos.spaces[space].value,
    Rule.entry_fee: lambda pos, power, space, troops: NEUTRAL_FEE,
    Rule.income: Position.printed_income,
}
