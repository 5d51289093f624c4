from collections.abc import Iterable

from msgspec.structs import replace

from rules.engine.actions import Refused
from rules.engine.combat.salvos import kinds_like
from rules.engine.hooks import Role, Rule, Setting
from rules.engine.hooks.battle import Salvo
from rules.engine.position import Position
from rules.engine.state import Battle, Unit
from rules.engine.units import UnitKind

ARTILLERY, GUN = "artillery", "aa_gun"
NO_GUNS = "Artillery replaces the AA guns that the other rule gives new work."


class Artillery(Rule):
    id = "realism.artillery"
    title = "Artillery in place of AA guns"
    description = (
        "Every AA gun becomes artillery, which attacks, defends and dies like other land units. "
        "Each round the attacker's artillery fires first and then the defender's, and their "
        "victims leave at once. In the first round of a landing the attacker's is silent, and the "
        "defender's may fire at the ships."
    )
    assumes = ("no-artillery",)
    rulings = (
        "Only the opening of the author's section on artillery could be read. Its price and its "
        "fire at raids are reconstructed.",
        "It ignores aircraft that fly over or join a battle. One piece fires at each raiding "
        "bomber, as an AA gun does.",
        "It takes an armor's room on a transport, and launches any rockets.",
        "The assaulting ships are those that landed troops there or bombarded. Their owner picks "
        "the loss, and troops already ashore are safe.",
        "If any troops come from the sea, the artillery that comes overland is silent too.",
    )
    options = (
        Setting("price", "Price", 5, 1, reconstructed=True),
        Setting("attack", "Attacks at", 2, 1, 6),
        Setting("defense", "Defends at", 2, 1, 6),
        Setting("move", "Moves", 1, 1, 4),
        Setting("against_raids", "Hits raiding bombers on", 1, 1, 6, reconstructed=True),
    )
    conflicts = {
        "max.artillery": "Each has its own kind of artillery.",
        "third.always-active-aa": NO_GUNS,
        "tmi.coastal-battery": NO_GUNS,
        "tmi.anti-tank": NO_GUNS,
        "tmi.advanced-rockets": NO_GUNS,
        "tmi.multiple-aa": NO_GUNS,
        "tmi.technology-c": NO_GUNS,
        "elf.technology": NO_GUNS,
    }

    def unit_kinds(self, kinds: dict[str, UnitKind]) -> dict[str, UnitKind]:
        """The AA gun is still a kind, so that set-ups which name it can be read."""
        cost, attack, defense, move = (
            self.option[id] for id in ("price", "attack", "defense", "move")
        )
        piece = UnitKind(ARTILLERY, ARTILLERY, "land", cost, attack, defense, move)
        order = list(kinds.items())
        piece = replace(piece, carried_as="armor", note="Fires first in every round")
        order.insert(list(kinds).index("armor") + 1, (ARTILLERY, piece))
        return dict(order) | {GUN: replace(kinds[GUN], replaced_by=ARTILLERY)}

    def purchase_bar(self, pos: Position, power: str, kind: str) -> Refused | None:
        return Refused("Artillery has replaced the AA gun.", self.id) if kind == GUN else None

    def salvos(self, pos: Position, battle: Battle, salvos: list[Salvo]) -> list[Salvo]:
        if not battle.round:
            return salvos
        guns = kinds_like(pos, ARTILLERY)
        attack = Salvo("attacking-artillery", ARTILLERY, "attack", guns, at_once=True, rule=self.id)
        defence = replace(attack, id="defending-artillery", side="defend")
        if battle.beaches and battle.round == 1:
            attack, defence = replace(attack, targets=frozenset()), replace(defence, or_ships=True)
        return [attack, defence, *salvos]

    def launches_rockets(self, pos: Position, unit: Unit) -> bool:
        return pos.is_a(unit, ARTILLERY)

    def raid_guns(self, pos: Position, power: str, space: str) -> Iterable[Unit]:
        enemies = pos.enemies(power)
        return (u for u in pos.units(space) if u.owner in enemies and pos.is_a(u, ARTILLERY))

    def hits_on(self, pos: Position, unit: Unit, role: Role, number: int) -> int:
        flak = role == "anti-aircraft" and pos.is_a(unit, ARTILLERY)
        return self.option["against_raids"] if flak else number
