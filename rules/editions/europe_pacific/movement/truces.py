"""Powers of opposite sides that leave each other alone."""

from collections.abc import Iterable
from typing import ClassVar

from rules.engine.actions import Action, Move, Refused
from rules.engine.hooks import Rule, Sign
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.engine.words import sentence


def in_china(pos: Position, unit: Unit) -> bool:
    """Whether this is an American fighter that began the turn on Chinese soil."""
    start = unit.route[0] if unit.route else unit.space
    return unit.owner == "usa" and pos.is_a(unit, "fighter") and pos.spaces[start].owner == "china"


class Truce(Rule):
    """Nobody attacks a space that a power it must spare defends."""

    _clause: ClassVar[str]
    _when: ClassVar[str]

    def _spared(self, pos: Position, power: str) -> tuple[str, ...]:
        raise NotImplementedError

    def _shields(self, pos: Position, defender: Unit) -> bool:
        return True

    def _shielded(self, pos: Position, power: str, space: str) -> Refused | None:
        spared = self._spared(pos, power)
        for unit in pos.units(space) if spared else ():
            if unit.owner in spared and not pos.hidden(unit) and self._shields(pos, unit):
                if pos.spaces[space].sea and not pos.contested(power, space):
                    return None  # there is no attack
                whose = f"{pos.board.powers[unit.owner].adjective} units are in {pos.name(space)}"
                reason = f"{whose}, and {pos.power_name(power)} may not attack them{self._when}."
                return Refused(reason, self._clause)
        return None

    def _trespass(self, pos: Position, unit: Unit, space: str) -> Refused | None:
        raise NotImplementedError

    def closed_border(self, pos: Position, unit: Unit, origin: str, space: str) -> Refused | None:
        if not self._spared(pos, unit.owner):
            return None
        # Planes may fly over such units, so where they stop is judged with the move.
        stops = pos.kind(unit).domain != "air"
        return self._trespass(pos, unit, space) or (
            self._shielded(pos, unit.owner, space) if stops else None
        )

    def placement_bar(
        self, pos: Position, power: str, kind: str, space: str, bar: Refused | None
    ) -> Refused | None:
        """No ship is launched into a zone that it could not enter."""
        if bar or not (self._spared(pos, power) and pos.spaces[space].sea):
            return bar
        return self._trespass(pos, Unit("", kind, power, space), space)

    def veto(self, pos: Position, action: Action) -> Refused | None:
        if isinstance(action, Move) and pos.attacking and action.path[-1:]:
            planes = [unit for unit in pos.find(action.units) if pos.kind(unit).domain == "air"]
            return self._shielded(pos, planes[0].owner, action.path[-1]) if planes else None
        return None

    def joins_attack(self, pos: Position, unit: Unit, joins: bool) -> bool:
        """Fleets can come to share a zone without a move, as when ships are placed."""
        return joins and not self._shielded(pos, unit.owner, unit.space)


_SEPARATE = {
    "japan": ("ussr",),
    "ussr": ("japan",),
    "germany": ("china", "communists"),
    "china": ("germany",),
    "communists": ("germany",),
}


class SeparateWars(Truce):
    id = "europe-pacific.separate-wars"
    title = "Separate wars (J3)"
    description = (
        "Japan and the U.S.S.R. are not at war, and nor are Germany and China. Neither of a pair "
        "enters or flies over a space that began as the other's, whoever holds it now."
    )
    rulings = (
        "The Soviet convoy is such a space, and so are Japan's convoy routes.",
        "A space that the other defends can't be attacked, nor land that the other holds.",
        "Their ships do not block each other, and their guns do not fire at each other's planes.",
    )
    _clause = "J3"
    _when = ""

    def _spared(self, pos: Position, power: str) -> tuple[str, ...]:
        return _SEPARATE.get(power, ())

    def at_war(self, pos: Position, power: str, other: str, war: bool) -> bool:
        return war and other not in self._spared(pos, power)

    def _trespass(self, pos: Position, unit: Unit, space: str) -> Refused | None:
        first, holder = pos.spaces[space].owner or "", pos.state.owners.get(space, "")
        spared, name = self._spared(pos, unit.owner), pos.name(space)
        if first in spared:
            ours, theirs = (pos.board.powers[power].adjective for power in (unit.owner, first))
            return Refused(f"{ours} units never enter {name}: it began as {theirs}.", "J3")
        if holder in spared and pos.kind(unit).domain == "land" and not pos.spaces[space].sea:
            ours, theirs = map(pos.power_name, (unit.owner, holder))
            return Refused(f"{theirs} holds {name}, and is not at war with {ours}.", "J3")
        return None


_FIRST_ROUND = {
    "germany": ("usa",),
    "japan": ("uk", "usa"),
    "uk": ("japan",),
    "usa": ("germany", "japan"),
}


class FirstRoundTruce(Truce):
    id = "europe-pacific.first-round-truce"
    title = "First-round truce (J4)"
    description = (
        "In round 1 Germany and the United States leave each other alone, and so do Japan and "
        "both western Allies: no attacks, and no entering each other's land or convoy zones. "
        "Japan and China fight as usual."
    )
    rulings = (
        "The zones of both centres and routes are closed, and so are the skies over closed spaces.",
        "The American fighter in China attacks and defends with the Chinese.",
        "Ships that may not be attacked still block the way.",
    )
    _clause = "J4"
    _when = " until round 2"

    def _spared(self, pos: Position, power: str) -> tuple[str, ...]:
        return _FIRST_ROUND.get(power, ()) if pos.state.round == 1 else ()

    def _shields(self, pos: Position, defender: Unit) -> bool:
        return not in_china(pos, defender)

    def _shielded(self, pos: Position, power: str, space: str) -> Refused | None:
        # No other American unit moves in round 1, and China's war is on land.
        chinas_war = power == "usa" and _asian_land(pos, space)
        return None if chinas_war else super()._shielded(pos, power, space)

    def _trespass(self, pos: Position, unit: Unit, space: str) -> Refused | None:
        holder = pos.state.held.get(space)
        if not holder or holder not in self._spared(pos, unit.owner):
            return None
        if unit.owner == "usa" and pos.is_a(unit, "fighter") and _asian_land(pos, space):
            return None
        whose = f"{pos.name(space)} is {pos.board.powers[holder].adjective}"
        return Refused(f"{whose}, and closed to {pos.power_name(unit.owner)} until round 2.", "J4")

    def signs(self, pos: Position) -> Iterable[Sign]:
        for space, holder in pos.state.held.items() if pos.state.round == 1 else ():
            if spared := self._spared(pos, holder):
                names = " and ".join(map(pos.power_name, spared))
                yield Sign(space, "", sentence(f"Closed to {names} until round 2"))


def _asian_land(pos: Position, space: str) -> bool:
    return not pos.spaces[space].sea and space in pos.board.groups["pacific"]
