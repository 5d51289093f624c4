"""Laying out the board for a new game."""

from random import SystemRandom

from msgspec import Struct

from rules.engine import turn
from rules.engine.berths import berthed
from rules.engine.dice import Dice
from rules.engine.game import Game
from rules.engine.hooks import Rule
from rules.engine.position import Position
from rules.engine.purchase import fill_purses
from rules.engine.records import record
from rules.engine.ruleset import RuleSet
from rules.engine.state import State, Unit
from rules.engine.table import Table, regrouped


class Start(Struct, frozen=True, kw_only=True):
    """A position in ids. It counts as the one with which the turn began."""

    owners: dict[str, str]  # neutral territories are left out
    money: dict[str, int]
    units: dict[str, dict[str, dict[str, int]]]  # by space, power and kind
    damage: dict[str, dict[str, dict[str, int]]] = {}  # how many of those have taken a hit
    purses: dict[str, int] = {}  # how much of its owner's money is in each
    records: dict[str, int | str] = {}  # what rules remember, such as kamikazes left
    technologies: dict[str, tuple[str, ...]] = {}
    bought: dict[str, dict[str, int]] = {}  # waiting to be placed, by power and kind
    round: int = 1
    turn: tuple[str, ...] = ()  # the first, if left out
    phase: str | None = None
    seed: int | None = None


def lay_out(rules: RuleSet, start: Start) -> Table:
    """The pieces on the board. Cargo that no ship can hold is left with `aboard` unset."""
    counts = [
        (kind, power, space, int(index < start.damage.get(space, {}).get(power, {}).get(kind, 0)))
        for space, forces in sorted(start.units.items())
        for power, kinds in sorted(forces.items())
        for kind, count in sorted(kinds.items())
        for index in range(count)
    ]
    units = [
        Unit(f"u{number}", kind, power, space, damage=damage)
        for number, (kind, power, space, damage) in enumerate(counts, 1)
    ]
    state = State(
        round=start.round,
        turn=start.turn,
        phase="",
        owners=start.owners,
        held=start.owners,
        money=dict.fromkeys(rules.board.powers, 0) | start.money,
        technologies={power: known for power, known in start.technologies.items() if known},
        units=regrouped({}, (), units),
        bought={power: kinds for power, kinds in start.bought.items() if kinds},
        next_unit=len(units) + 1,
        dice=Dice(SystemRandom().getrandbits(48) if start.seed is None else start.seed),
    )
    table = Table(Position(rules, state))
    table.set(turn=turn.turn_of(table, start.turn))
    table.set(phase=start.phase or turn.phases(table)[0].id)
    turn.skip_missing_phase(table)
    fill_purses(table, start.purses)
    record(table, start.records)
    zones = (zone for zone in state.units if table.spaces[zone].sea)
    table.update([unit for zone in zones for unit in berthed(table, zone, table.units(zone))])
    return table


def new_game(rules: RuleSet, start: Start, title: str = "") -> Game:
    table = lay_out(rules, start)
    for rule in rules.answering[Rule.set_up]:
        rule.set_up(table)
    table.next(*turn.current_phase(table).opening)
    table.run()
    return Game(rules, table.state, title)
