"""A battle from its opening to its outcome (C7.3, C8.1, C8.6, C9.2, C11.1)."""

from collections import Counter

from msgspec.structs import replace

from rules.engine.actions import Choose, Fight, Refused
from rules.engine.capture import occupy
from rules.engine.combat import forces, guns, raids, retreats  # noqa: F401  (they name steps)
from rules.engine.combat.aftermath import FOLLOW_UP, move_in
from rules.engine.combat.casualties import WRECKED, take_hits
from rules.engine.combat.cover import cover_at_the_opening, with_cover
from rules.engine.combat.fire import OPENING_FIRE, as_steps
from rules.engine.combat.forces import current, force_of, owners, revise, sides
from rules.engine.combat.salvos import engaged, salvos
from rules.engine.decisions import Decision, Hits, Option, Step
from rules.engine.hooks import Rule
from rules.engine.movement.flights import seat
from rules.engine.movement.purpose import came_ashore_from
from rules.engine.movement.transports import go_ashore
from rules.engine.state import FOUGHT, Battle
from rules.engine.table import Table, marked, step
from rules.engine.words import describe, listed, squads

RAID_STEPS = ("anti-aircraft", "drop-bombs")
CLOSING_STEPS = ("round", "outcome", "drop-bombs")  # one of these is always a battle's last
OPENING = ("anti-aircraft", "bombard", OPENING_FIRE, "round")
AFTER_FIRE = (
    "remove-casualties",
    "attacker-withdraws",
    "defender-withdraws",
    "retreat",
)


def fight(table: Table, action: Fight) -> None:
    space, meant = action.space, forces.matching(table, action)
    if action.power or meant[1:]:
        table.on_turn(action.power)
    if not meant:
        where = table.name(space) if space in table.spaces else space
        raise Refused(f"There is no {action.mission or 'battle'} to fight in {where}.", "C7.1")
    if refusal := forces.must_wait(table, meant[0]):
        raise refusal
    open_battle(table, meant[0])


def open_battle(table: Table, action: Fight) -> None:
    """A pending fight, whether or not its turn has come."""
    space, power = action.space, table.on_turn(action.power)
    attackers, defenders = forces.attackers(table, action), forces.defenders(table, action)
    surface = [unit for unit in attackers if table.kind(unit).domain != "air"]
    battle = Battle(
        space,
        power,
        tuple(unit.id for unit in attackers),
        tuple(unit.id for unit in defenders),
        action.mission,
        beaches=tuple(sorted({z for unit in surface if (z := came_ashore_from(table, unit))})),
    )
    table.update(marked(unit, FOUGHT) for unit in attackers + defenders)
    table.set(battle=battle)
    # A unit that can never go back opens no way back for the others.
    entered = (u for u in surface if len(u.route) > 1 and retreats.may_retreat(table, u, True))
    revise(table, origins=tuple(sorted({unit.route[-2] for unit in entered})))
    if not action.mission:
        table.set(battlefields=(*table.state.battlefields, space))
    present = squads(attackers + defenders)
    table.tell("battle", forces.title(table, battle), power=power, space=space, units=present)
    steps = list(RAID_STEPS if action.mission else OPENING)
    for rule in table.rules.answering[Rule.battle_steps]:
        steps = rule.battle_steps(table, steps)
    table.next(*cover_at_the_opening(table), *steps)


@step("round", in_battle=True)
def _round(table: Table, _: Step) -> None:
    battle = current(table)
    if battle.retreated or not engaged(table, *sides(table)):
        stuck = all(sides(table)) and not table.spaces[battle.space].sea
        table.next("remove-casualties", *["stalemate"] * stuck, "ditch-planes", "outcome")
        return
    revise(table, round=battle.round + 1)
    table.tell("round", f"Round {battle.round + 1}", space=battle.space)
    fire = salvos(table, current(table))
    steps = [*(salvo.id for salvo in fire), *AFTER_FIRE]
    for rule in table.rules.answering[Rule.round_steps]:
        steps = rule.round_steps(table, steps)
    table.next(*with_cover(table, as_steps(steps, fire)), "round")


@step("ditch-planes", in_battle=True)
def _ditch_planes(table: Table, step: Step) -> None:
    """Defending planes find a carrier or an island in the zone, or are lost."""
    zone = current(table).space
    planes = [unit for unit in sides(table)[1] if table.kind(unit).domain == "air"]
    for rule in table.rules.answering[Rule.lands_later]:
        planes = [plane for plane in planes if not rule.lands_later(table, plane)]
    if not table.spaces[zone].sea or not planes:
        return
    homeless = seat(table, zone, sorted(planes, key=lambda plane: not plane.aboard))
    islands = [
        space
        for space in table.spaces[zone].borders
        if table.board.is_island(space) and table.friendly(planes[0].owner, space)
    ]
    if not homeless:
        return
    if not islands:
        table.next(replace(step, name="ditch-planes"))
        table.tell("withdrew", "Planes with no carrier or island to land on must ditch", space=zone)
        # Losing a fighter may make no room for a bomber, so the choice is within each kind.
        kinds = Counter(plane.kind for plane in homeless).items()
        hits = (Hits(n, tuple(p.id for p in planes if p.kind == kind)) for kind, n in kinds)
        take_hits(table, tuple(hits), True, zone, WRECKED)
    elif len(islands) > 1 and not step.answer:
        options = tuple(Option(space, f"Land in {table.name(space)}", space) for space in islands)
        prompt = "Where do the planes that have lost their deck land?"
        powers = owners(table, homeless)
        table.ask(step, Decision("island", powers, prompt, options, Choose(islands[0])))
    else:
        island = step.answer.option if step.answer else islands[0]
        table.update(replace(plane, space=island) for plane in homeless)
        text = f"Planes that have lost their deck land in {table.name(island)}"
        table.tell("withdrew", text, power=planes[0].owner, space=island, units=squads(homeless))
    revise(table, held=True)


@step("outcome", in_battle=True)
def _outcome(table: Table, _: Step) -> None:
    battle, (attackers, defenders) = current(table), sides(table)
    space, power = battle.space, battle.attacker
    name, place, sea = table.power_name(power), table.name(space), table.spaces[space].sea
    revise(table, defenders=())  # any that were drawn into the battle go back into hiding
    cleared = not battle.held and all(map(table.hidden, defenders))
    if battle.retreated and not battle.round:
        text = f"The strike on {place} is over"
    elif battle.retreated:
        text = f"{name} retreats from {place}"
    elif not cleared or (defenders and not attackers):
        text = f"The attack on {place} fails"
    elif not attackers and any(table.hidden(u) for u in table.units(space) if FOUGHT in u.marks):
        text = f"Nobody is left to fight in {place}"
    elif not attackers:
        text = f"Both sides are wiped out in {place}"
    elif sea and table.contested(power, space):
        text = f"Submarines escape the attack on {place}"
    elif sea and defenders:
        text = f"{name} controls {place}, but can't harm {describe(table, defenders)}"
    elif sea or table.friendly(power, space):
        text = f"{name} clears {place}"
    elif taker := move_in(table, space, attackers):
        verb = "takes" if table.state.owners[space] in force_of(table, taker) else "liberates"
        text = f"{table.power_name(taker)} {verb} {place}"
    elif any(table.kind(unit).troops for unit in attackers):
        text = f"{name} clears {place}, but can't take it"
    else:
        text = f"{name} destroys the defenders of {place}, but has no troops left to take it"
    if troops := [unit for unit in table.units(space) if unit.landing]:
        if cleared:
            coasts = listed(sorted({table.name(unit.landing or "") for unit in troops}))
            text += f", and the troops land in {coasts}"
            go_ashore(table, space)
        elif not forces.matching(table, Fight(space)):  # no other force is still to try
            table.update(replace(unit, landing=None) for unit in troops)
    table.set(battle=None)
    table.tell("outcome", text, power=power, space=space)
    if not sea and len(table.state.turn) > 1:
        table.next(Step(FOLLOW_UP, space=space))


@step("occupy")
def _occupy(table: Table, _: Step) -> None:
    """A set-up may begin with troops already standing in undefended enemy land."""
    troops = (u for u in table.active_units() if table.kind(u).troops and not u.aboard)
    for power, space in dict.fromkeys((unit.owner, unit.space) for unit in troops):
        occupy(table, power, space)
