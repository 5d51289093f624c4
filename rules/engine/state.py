"""A game at one moment, as plain data. Nothing here is ever changed in place."""

from typing import Any, Final

from msgspec import Struct

from rules.engine.decisions import Decision, Step
from rules.engine.dice import Dice

# The printed phases.
RESEARCH: Final = "research"
PURCHASE: Final = "purchase"
COMBAT_MOVE: Final = "combat-move"
COMBAT: Final = "combat"
NONCOMBAT_MOVE: Final = "noncombat-move"
PLACE: Final = "place"

# Marks: what a unit has done this turn.
BOARDED: Final = "boarded"
CAPTURED: Final = "captured"
FINISHED: Final = "finished"  # it moves no further
FLOWN_HOME: Final = "flown-home"  # it flew in the non-combat move
FOUGHT: Final = "fought"
NEW: Final = "new"

RAID: Final = "raid"


class Unit(Struct, frozen=True, omit_defaults=True, gc=False):
    id: str
    kind: str
    owner: str
    space: str
    aboard: str | None = None  # the ship that carries it
    damage: int = 0
    # The rest is forgotten when the turn ends.
    route: tuple[str, ...] = ()  # from where it began; empty until it moves
    spent: int = 0  # movement used
    marks: tuple[str, ...] = ()
    mission: str | None = None
    landing: str | None = None  # where it goes ashore once the sea battle is won
    unloaded: tuple[tuple[str, str], ...] = ()  # a ship's troops put ashore: (kind, territory)


class Battle(Struct, frozen=True, omit_defaults=True):
    space: str
    attacker: str
    attackers: tuple[str, ...]
    defenders: tuple[str, ...]
    mission: str | None = None
    round: int = 0
    doomed: tuple[str, ...] = ()  # hit, but still to fire
    damaged: tuple[str, ...] = ()  # hit and will survive, but still to fire at full strength
    origins: tuple[str, ...] = ()  # where the attacking land units or ships came from
    beaches: tuple[str, ...] = ()  # the zones from which troops landed
    retreated: bool = False
    held: bool = False  # defending planes outlasted the attack, whatever became of them then


class Victory(Struct, frozen=True):
    side: str
    reason: str
    champions: tuple[str, ...] = ()  # the individual winners
    rule: str = ""


class Placed(Struct, frozen=True):
    power: str
    kind: str
    space: str
    count: int


class State(Struct, frozen=True, kw_only=True):
    round: int
    turn: tuple[str, ...]
    phase: str
    owners: dict[str, str]  # of land and of convoys' zones; neutral territories are left out
    money: dict[str, int]
    technologies: dict[str, tuple[str, ...]]
    units: dict[str, tuple[Unit, ...]]  # by space, sorted by id; empty spaces are left out
    next_unit: int
    dice: Dice
    memory: dict[str, Any] = {}  # each rule's own, as JSON data under its id
    victory: Victory | None = None
    # This turn.
    held: dict[str, str] = {}  # the owners when it began
    loot: dict[str, int] = {}  # cash taken in the combat move, by the power that lost it
    researched: tuple[str, ...] = ()
    bought: dict[str, dict[str, int]] = {}  # waiting to be placed, by power and kind
    placed: tuple[Placed, ...] = ()
    battlefields: tuple[str, ...] = ()  # spaces where a battle has opened
    battle: Battle | None = None
    steps: tuple[Step, ...] = ()
    decision: Decision | None = None  # asked by the first of the steps
