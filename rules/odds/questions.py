"""What can be asked. All of it is plain data."""

from msgspec import Struct

from rules.engine.actions import Move

Force = dict[str, int]  # how many of each kind


class Tactics(Struct, frozen=True, omit_defaults=True):
    """How the players are taken to choose. Any other decision takes its default."""

    attacker_order: tuple[str, ...] = ()  # kinds lost first; the rest follow, cheapest first
    defender_order: tuple[str, ...] = ()
    keep_land_unit: bool = False  # the attacker's last unit that can capture is lost last
    retreat_at: int = 0  # retreat after a round that leaves this many attackers or fewer


class Wave(Struct, frozen=True, omit_defaults=True):
    """A later turn's attack on whatever the earlier ones have left."""

    units: Force
    power: str = ""  # the first attacker, if left out


class Attack(Struct, frozen=True, omit_defaults=True):
    """The attack planned on a space, or being fought there, with any sea battles before it."""

    space: str
    power: str = ""  # needed only where several powers share the turn
    mission: str | None = None  # such as "raid"
    moves: tuple[Move, ...] = ()  # not made yet: what a drag would add
    then: tuple[Wave, ...] = ()
    tactics: Tactics = Tactics()
    at_sea: dict[str, Tactics] = {}  # for the sea battles before a landing, by zone


class WhatIf(Struct, frozen=True, omit_defaults=True):
    """A battle that is not on the board, under the position's rules and in its round."""

    attack: Force
    defend: Force
    bombard: int = 0  # battleships
    attack_technologies: tuple[str, ...] = ()
    defend_technologies: tuple[str, ...] = ()
    attacker: str = ""  # for rules that favour one power
    defender: str = ""
    raid: bool = False
    then: tuple[Wave, ...] = ()
    tactics: Tactics = Tactics()
    space: str = ""  # for rules that favour one place
    overland: Force = {}  # those of the attack's troops that need not wait for a sea battle


Question = Attack | WhatIf
