"""How each kind of unit fights in one battle, in a few words, read from the rules' own answers."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rules.engine.combat.damage import reduced_to
from rules.engine.combat.salvos import (
    aim,
    firing,
    in_action,
    kills_at_once,
    kinds_in,
    kinds_of,
    salvos,
    support,
)
from rules.engine.hooks.battle import Kinds, Salvo, Targeting
from rules.engine.position import Position
from rules.engine.state import Battle, Unit
from rules.engine.words import listed

_DOMAINS = {"land": "land units", "air": "aircraft", "sea": "ships"}


class Tactics:
    """The two sides as they stand, in the round being fought or the first to come."""

    def __init__(
        self, pos: Position, battle: Battle, attackers: Sequence[Unit], defenders: Sequence[Unit]
    ) -> None:
        self._pos, self._battle = pos, battle
        self._sides = {"attack": (attackers, defenders), "defend": (defenders, attackers)}
        self._opening = [] if battle.round else salvos(pos, battle)
        self._round = salvos(pos, replace(battle, round=battle.round or 1))
        self.opposed = bool(attackers and defenders)
        self.support = support(pos, attackers)

    def units(self, owner: str, kind: str) -> list[Unit]:
        both = (unit for side in self._sides["attack"] for unit in side)
        return [unit for unit in both if (unit.owner, unit.kind) == (owner, kind)]

    def _shot(self, unit: Unit, fire: list[Salvo]) -> tuple[Salvo, Targeting, Kinds] | None:
        """The salvo in which it has something to fire at, with the kinds that it faces."""
        for salvo in fire:
            side, enemies = self._sides[salvo.side]
            if unit.kind in salvo.firers and unit in in_action(self._pos, side):
                targets = kinds_of(firing(self._pos, salvo, side, enemies)[1])
                plus = self.support.get(unit.id, 0)
                how = aim(self._pos, unit, salvo.role, kinds_of(side), targets, plus)
                if how.tiers:
                    return salvo, how, kinds_of(in_action(self._pos, enemies))
        return None

    def _named(self, kinds: Kinds, enemies: Kinds) -> str:
        facts = [kind for id, kind in self._pos.rules.kinds.items() if id in kinds]
        domain = facts[0].domain
        if kinds == enemies & kinds_in(self._pos, domain):
            return _DOMAINS[domain]
        return listed((kind.plural for kind in facts), "or")

    def needs(self, unit: Unit) -> int:
        """What it hits on in the round, or 0 if it can hit nobody."""
        shot = self._shot(unit, self._round)
        return shot[1].needs if shot else 0

    def opens_fire(self, unit: Unit) -> bool:
        return bool(self._shot(unit, self._opening))

    def traits(self, unit: Unit) -> Iterator[str]:
        """Whatever sets it apart from a unit that simply fires at anything."""
        side = next(side for side, _ in self._sides.values() if unit in side)
        if unit not in in_action(self._pos, side):
            yield "sheltered: takes no hits"
        if opening := self._shot(unit, self._opening):
            salvo, how, enemies = opening
            at = "" if how.tiers == (enemies,) else f" at {self._named(how.tiers[0], enemies)}"
            yield f"opening {'fire' if salvo.each_target else 'shot'}{at} on {how.needs}"
        if shot := self._shot(unit, self._round):
            yield from self._in_the_round(*shot)
        elif self._shot(unit, salvos(self._pos, replace(self._battle, round=2))):
            yield "silent in the first round"
        if lesser := reduced_to(self._pos, unit):
            yield f"steps down to {self._pos.rules.kinds[lesser].name}"

    def _in_the_round(self, salvo: Salvo, how: Targeting, enemies: Kinds) -> Iterator[str]:
        if kills_at_once(salvo, enemies):
            yield "fires first"
        if salvo.or_ships:
            yield "may fire at the ships"
        if len(how.tiers) > 1:
            yield f"hits {self._named(how.tiers[0], enemies)} first"
        elif how.tiers[0] != enemies:
            yield f"hits only {self._named(how.tiers[0], enemies)}"
        if how.picks_on:
            yield f"picks its victim on {how.picks_on}"
