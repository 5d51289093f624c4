"""The calculator's battle, and how clicks on the board fill it in."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from rules.engine.actions import Fight
from rules.engine.combat import forces
from rules.engine.combat.fire import beaches_of, bombarding
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.odds import Tactics, Wave, WhatIf
from rules.odds.what_if import is_at_sea

DEFENCE, ATTACK, FOLLOWING = ROLES = "Defender", "Attacker", "Following"


def _troops_on(pos: Position, ship: Unit) -> list[Unit]:
    return [unit for unit in pos.cargo(ship) if pos.kind(unit).domain == "land"]


class Sketch:
    def __init__(self, pos: Position) -> None:
        self.pos = pos
        self.forces = {role: Counter[str]() for role in ROLES}
        self.spaces: dict[str, dict[str, Counter[str]]] = {role: {} for role in ROLES}
        self.powers: dict[str, str] = {}
        self.technologies: dict[str, set[str]] = {}
        self.filling = DEFENCE
        self.bombard, self.raid, self.tactics = 0, False, Tactics()
        self.set_power(ATTACK, pos.state.turn[0])

    def set_power(self, role: str, power: str) -> None:
        """With its technologies. The others change if they are now on the wrong side."""
        pos = self.pos
        self.powers[role] = power
        self.technologies[role] = set(pos.state.technologies.get(power, ()))
        for other in ROLES:
            opposed = (other == DEFENCE) != (role == DEFENCE)
            fit = [p for p in pos.board.powers if (pos.side(p) != pos.side(power)) == opposed]
            if self.powers.get(other) not in fit:
                self.powers[other] = self.powers.get(ATTACK, "") if other == FOLLOWING else fit[0]
                self.technologies[other] = set(pos.state.technologies.get(self.powers[other], ()))

    @property
    def target(self) -> str | None:
        return next(iter(self.spaces[DEFENCE]), None)

    def add(self, role: str, space: str, units: Iterable[Unit]) -> None:
        units = [unit for unit in units if not self.pos.kind(unit).factory]
        if units and not self.forces[role]:
            self.set_power(role, Counter(unit.owner for unit in units).most_common(1)[0][0])
        self.spaces[role][space] = Counter(unit.kind for unit in units)
        self.forces[role] += self.spaces[role][space]

    def copy_attack(self, space: str, attackers: list[Unit]) -> None:
        """An attack on the target, with the ships that carry, escort or shell for it."""
        pos = self.pos
        self.add(ATTACK, space, [unit for unit in attackers if unit.space == space])
        if pos.spaces[space].sea or not attackers or attackers[0].mission:
            self.forces[ATTACK].update(u.kind for ship in attackers for u in _troops_on(pos, ship))
            return
        power = attackers[0].owner
        for zone in beaches_of(pos, Fight(space, power)):
            ships = bombarding(pos, power, [zone])
            if pos.contested(power, zone):
                self._defend(zone)
                ships = forces.attackers(pos, Fight(zone, power))
            elif not ships:  # a transport is enough to make it a landing
                ships = [unit for unit in pos.units(zone) if unit.unloaded]
            ships = [ship for ship in ships if pos.kind(ship).domain == "sea"]
            self.add(ATTACK, zone, ships + [unit for unit in attackers if unit.space == zone])

    def click(self, space: str) -> str:
        """Adds a space's units to the side being filled, or takes them out. Says why it can't."""
        role = DEFENCE if space in self.spaces[DEFENCE] else self.filling
        if space in self.spaces[role]:
            self.forces[role] -= self.spaces[role].pop(space)
            self.filling = role if self.target else DEFENCE
        elif role == DEFENCE:
            self._defend(space)
            if not self.forces[DEFENCE] and self.pos.contested(self.powers[ATTACK], space):
                return f"{self.pos.name(space)} has defenders off the board: set them by hand."
        elif units := self._attackers(space):
            self.add(role, space, units)
        elif self._screens(space):
            self._defend(space)
        else:
            return f"{self.pos.name(space)} has no units that could join this attack."
        return ""

    def _screens(self, space: str) -> list[Unit]:
        """The defender's ships off the coast that is attacked."""
        pos, target = self.pos, self.target
        if not target or pos.spaces[target].sea or space not in pos.spaces[target].borders:
            return []
        side = pos.side(self.powers[DEFENCE])
        ships = (unit for unit in pos.units(space) if pos.kind(unit).domain == "sea")
        return [ship for ship in ships if pos.side(ship.owner) == side]

    def _defend(self, space: str) -> None:
        pos, units = self.pos, self._screens(space)
        if not units:
            self.forces[DEFENCE], self.spaces[DEFENCE] = Counter(), {}
            units = list(pos.units(space))
            # Where both sides stand, the power on turn is the one attacking.
            theirs = [u for u in units if pos.side(u.owner) != pos.side(pos.state.turn[0])]
            if theirs or not pos.friendly(pos.state.turn[0], space):
                units = theirs
            if not units and (owner := pos.state.owners.get(space)):
                self.set_power(DEFENCE, owner)
        self.add(DEFENCE, space, units)
        self.filling = ATTACK

    def _attackers(self, space: str) -> list[Unit]:
        pos, target = self.pos, self.target
        units = [unit for unit in pos.units(space) if not pos.kind(unit).fixture]
        if target or self.forces[DEFENCE]:
            units = [u for u in units if pos.side(u.owner) != pos.side(self.powers[DEFENCE])]
        if target and pos.spaces[target].sea and not pos.spaces[space].sea:
            return [unit for unit in units if pos.kind(unit).domain == "air"]
        if target and not pos.spaces[target].sea and self.filling == FOLLOWING:
            return [unit for unit in units if pos.kind(unit).domain != "sea"]
        return units

    def question(self) -> WhatIf | None:
        attack, defend, then = (dict(+self.forces[role]) for role in (ATTACK, DEFENCE, FOLLOWING))
        if not attack:
            return None
        battle = WhatIf(
            attack,
            defend,
            self.bombard,
            tuple(sorted(self.technologies[ATTACK])),
            tuple(sorted(self.technologies[DEFENCE])),
            self.powers[ATTACK],
            self.powers[DEFENCE],
            self.raid,
            (Wave(then, self.powers[FOLLOWING]),) if then else (),
            self.tactics,
        )
        target = self.target
        fits = target and self.pos.spaces[target].sea == is_at_sea(self.pos.rules, battle)
        if not (target and fits):
            return battle
        near = (target, *self.pos.spaces[target].borders)
        ashore = (
            n for s, n in self.spaces[ATTACK].items() if s in near and not self.pos.spaces[s].sea
        )
        return replace(battle, space=target, overland=dict(sum(ashore, Counter[str]())))
