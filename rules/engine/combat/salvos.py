"""A battle as data: who fires, in what order, on what, and at whom.

The engine fights from these answers, and the odds and the battle panel read the same ones. None
of them looks at who is in the open battle, so they can be asked about any forces.
"""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from rules.engine.combat.asking import settled
from rules.engine.hooks import Role, Rule
from rules.engine.hooks.battle import Kinds, Pair, Salvo, Targeting
from rules.engine.position import Position
from rules.engine.state import Battle, Unit

FIRST_STRIKE, ATTACK, DEFENCE = "first-strike", "attacker-fires", "defender-fires"


def kinds_of(units: Iterable[Unit]) -> Kinds:
    return frozenset(unit.kind for unit in units)


def kinds_like(pos: Position, *kinds: str) -> Kinds:
    """These kinds, and all that count as one of them."""
    return frozenset(id for id, k in pos.rules.kinds.items() if id in kinds or k.kind_of in kinds)


def kinds_in(pos: Position, domain: str) -> Kinds:
    return frozenset(id for id, kind in pos.rules.kinds.items() if kind.domain == domain)


def submarines(pos: Position) -> Kinds:
    return frozenset(id for id, kind in pos.rules.kinds.items() if kind.submarine)


def salvos(pos: Position, battle: Battle) -> list[Salvo]:
    """The fire of `battle.round`, in order. Rounds after the first are all alike.

    Round 0 is the opening fire that follows AA guns and bombardment, which are not listed.
    """
    found = []
    if battle.round:
        found = [
            Salvo(FIRST_STRIKE, "submarines", "attack", submarines(pos), at_once=True),
            Salvo(ATTACK, "attack", "attack", rest=True),
            Salvo(DEFENCE, "defence", "defend", rest=True),
        ]
    for rule in pos.rules.answering[Rule.salvos]:
        found = rule.salvos(pos, battle, found)

    def rest(side: str) -> Kinds:
        return frozenset(pos.rules.kinds).difference(*(s.firers for s in found if s.side == side))

    return [replace(salvo, firers=rest(salvo.side)) if salvo.rest else salvo for salvo in found]


def in_action(pos: Position, side: Sequence[Unit]) -> list[Unit]:
    """Those of one side's units that fire and can be hit."""
    if not (rules := pos.rules.answering[Rule.sheltered]):
        return list(side)
    friends = kinds_of(side)
    return [u for u in side if not any(rule.sheltered(pos, u, friends) for rule in rules)]


def reach(pos: Position, unit: Unit, enemies: Kinds) -> Kinds:
    """Which of these kinds it can hit under the printed rules (C8.2)."""
    return enemies & kinds_in(pos, "sea") if pos.kind(unit).submarine else enemies


def support(pos: Position, attackers: Sequence[Unit]) -> dict[str, int]:
    """What its comrades add to each attacker's number, by id, while these are left."""
    pairs: list[Pair] = []
    for rule in pos.rules.answering[Rule.pairs]:
        pairs = rule.pairs(pos, attackers, pairs)
    return {pair.helped: pair.plus for pair in pairs}


def aim(
    pos: Position, unit: Unit, role: Role, friends: Kinds, enemies: Kinds, plus: int = 0
) -> Targeting:
    """How a unit fires at these enemies. No tier is empty; with no tiers it does not fire.

    `plus` is its `support`.
    """
    picks_on, rule = settled(pos, Rule.picks_on, unit, role, start=0)
    tiers = (reach(pos, unit, enemies),)
    found = Targeting(pos.hits_on(unit, role) + plus, pos.dice(unit, role), tiers, picks_on)
    found, by = settled(pos, Rule.targeting, unit, role, friends, enemies, start=found)
    left, kept = enemies if found.needs > 0 else frozenset(), []
    for tier in found.tiers:
        if present := tier & left:
            kept.append(present)
            left -= present
    first = kept[0] if kept else frozenset()
    choice = first if found.picks_from is None else found.picks_from & enemies
    picks_on = min(found.picks_on, found.needs) if choice else 0
    return Targeting(found.needs, found.dice, tuple(kept), picks_on, choice, by or rule)


def firing(
    pos: Position, salvo: Salvo, side: Sequence[Unit], enemies: Sequence[Unit]
) -> tuple[list[Unit], list[Unit]]:
    """Who fires in a salvo, once for each shot that it has, and at whom."""
    firers = [unit for unit in in_action(pos, side) if unit.kind in salvo.firers]
    targets = in_action(pos, enemies)
    if salvo.targets is not None:
        targets = [unit for unit in targets if unit.kind in salvo.targets]
    return firers[:1] * len(targets) if salvo.each_target else firers, targets


def kills_at_once(salvo: Salvo, enemies: Kinds) -> bool:
    return salvo.at_once and not salvo.countered_by & enemies


def as_fired(salvo: Salvo, fire: Sequence[Salvo], enemies: Kinds) -> Salvo:
    """A first strike that is countered joins the side's main fire, so that no hit is wasted."""
    if salvo.countered_by & enemies and any(s.rest and s.side == salvo.side for s in fire):
        return replace(salvo, firers=frozenset())
    late = [s.firers for s in fire if s.side == salvo.side and s.countered_by & enemies]
    return replace(salvo, firers=salvo.firers.union(*late)) if late and salvo.rest else salvo


def engaged(pos: Position, attackers: Sequence[Unit], defenders: Sequence[Unit]) -> bool:
    """Whether either side can still hit the other. If not, the battle is over."""
    attackers, defenders = in_action(pos, attackers), in_action(pos, defenders)

    def can_hit(side: Sequence[Unit], role: Role, enemies: Sequence[Unit]) -> bool:
        ours, theirs = kinds_of(side), kinds_of(enemies)
        return any(aim(pos, unit, role, ours, theirs).tiers for unit in side)

    return can_hit(defenders, "defend", attackers) or can_hit(attackers, "attack", defenders)
