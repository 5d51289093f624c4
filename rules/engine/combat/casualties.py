"""Choosing losses (C7.2, C7.4, C5.6)."""

from collections import Counter

from msgspec.structs import replace

from rules.engine.actions import Choose
from rules.engine.combat.damage import cost_of_damage, hits_left, inflict, reduced_to
from rules.engine.combat.forces import current, owners, passengers, revise
from rules.engine.combat.limits import in_words, spread, unspent
from rules.engine.decisions import Decision, Hits, Option, Step, absorb
from rules.engine.hooks import Rule
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.engine.table import Table, step
from rules.engine.words import counted, describe, listed

CASUALTIES = "casualties"
LOSE = "lose"
DAMAGE = "damage"
VICTIM = "pick-victim"
AT_ONCE = "at-once"  # the victims don't fire back
WRECKED = "wrecked"  # they leave at once, and were not shot down
ERASED = "erased"  # the same, and one hit destroys any unit


def take_hits(
    table: Table, hits: tuple[Hits, ...], at_once: bool, space: str, fate: str = "", rule: str = ""
) -> None:
    """Have the owners choose their losses. Outside a battle these always leave at once.

    `fate` is WRECKED or ERASED, for losses that are not ordinary casualties. `rule` is the one
    that limits where the hits may fall.
    """
    detail = fate or (AT_ONCE if at_once or not table.state.battle else "")
    if hits:
        table.next(Step(CASUALTIES, space=space, detail=detail, hits=hits, rule=rule))


def pick_victim(table: Table, power: str, hit: Hits, at_once: bool, space: str, rule: str) -> None:
    """One hit, which falls where the power that scored it says."""
    detail = AT_ONCE if at_once or not table.state.battle else ""
    table.next(Step(VICTIM, power, space, detail, hits=(hit,), rule=rule))


def _guests(pos: Position) -> list[Unit]:
    return passengers(pos) if pos.state.battle else []


def cheapest_first(pos: Position, units: list[Unit]) -> list[Unit]:
    """The default order of loss. An ally's planes come last, as they need its consent."""
    guests = {unit.id for unit in _guests(pos)}

    sizes, ranks = Counter[tuple[str, str]](), {}
    for unit in sorted(units, key=lambda unit: unit.id):
        ranks[unit.id] = sizes[unit.owner, unit.kind]
        sizes[unit.owner, unit.kind] += 1

    def worth(unit: Unit) -> tuple[object, ...]:
        kind = pos.kind(unit)
        cargo = sum(pos.kind(passenger).cost for passenger in pos.cargo(unit))
        strength = pos.hits_on(unit, "attack" if unit.owner in pos.state.turn else "defend")
        share = (ranks[unit.id] + 0.5) / sizes[unit.owner, unit.kind]  # allies lose in proportion
        return (unit.id in guests, kind.cost, cargo, strength, pos.moves_left(unit), share, unit.id)

    return sorted(units, key=worth)


def casualty_likeness(pos: Position, unit: Unit) -> object:
    """Equal for units whose loss comes to the same."""
    kind = pos.kind(unit)
    cargo = sorted((u.owner, u.kind, u.landing or "") for u in pos.cargo(unit))
    reach = unit.spent if kind.domain == "air" else 0
    doing = (unit.mission, reach, hits_left(pos, unit), distinction(pos, unit))
    return (unit.owner, unit.kind, unit.space, *doing, *cargo)


def distinction(pos: Position, unit: Unit) -> str:
    """What the rules say sets it apart from others of its kind."""
    found = (rule.sets_apart(pos, unit) for rule in pos.rules.answering[Rule.sets_apart])
    return ", ".join(dict.fromkeys(filter(None, found)))


def _exposed(pos: Position, step: Step) -> list[Unit]:
    units = pos.find({id for hits in step.hits for id in hits.targets})
    return cheapest_first(pos, [u for u in units if hits_left(pos, u) and not pos.hidden(u)])


def order_of_hits(pos: Position, targets: list[Unit]) -> tuple[str, ...]:
    """Each unit once for every hit that it can take. The cheapest hits come first."""
    order = [(pos.kind(unit).cost, unit.id) for unit in targets]
    for unit in reversed(targets):
        if spare := hits_left(pos, unit) - 1:
            cost = cost_of_damage(pos, unit)
            index = next(i for i, (c, id) in enumerate(order) if c >= cost or id == unit.id)
            order[index:index] = [(cost, unit.id)] * spare
    return tuple(id for _, id in order)


@step(CASUALTIES)
def _choose(table: Table, step: Step) -> None:
    step = replace(step, hits=spread(table, step.hits))
    targets = _exposed(table, step)
    order = tuple(u.id for u in targets) if step.detail == ERASED else order_of_hits(table, targets)
    losses = absorb(step.hits, order)
    answer = step.answer.option if step.answer else None
    if step.answer and answer == LOSE:
        _consent(table, replace(step, name="consent", units=step.answer.units, answer=None))
    elif answer in (sturdy := _sturdy(table, order)):
        _suffer(table, step, (sturdy[answer].id,))
    elif len(losses) == len(order) or all(_no_choice(table, h, order) for h in step.hits):
        _suffer(table, step, losses)
    else:
        if answer:  # the allies could not agree
            battle = table.state.battle
            step = replace(step, power=battle.attacker if battle else table.state.turn[0])
        table.ask(step, _question(table, step, order, len(losses)))


def _no_choice(pos: Position, hits: Hits, order: tuple[str, ...]) -> bool:
    targets = set(hits.targets)
    places = [id for id in order if id in targets]
    sorts = {casualty_likeness(pos, unit) for unit in pos.find(places)}
    return len(sorts) == 1 or hits.count >= len(places)


def loses_last_troops(pos: Position, decision: Decision, picked: tuple[str, ...]) -> bool:
    """Whether these casualties leave the attacker planes, but nothing that can capture."""
    battle = pos.state.battle
    if not battle or decision.topic != CASUALTIES or not set(picked) <= set(battle.attackers):
        return False
    left = [unit for unit in pos.find(decision.units) if unit.id not in picked]
    standing = [u for u in pos.find(battle.attackers) if u.id not in (*picked, *battle.doomed)]
    had_troops = any(pos.kind(unit).troops for unit in pos.find(picked))
    return bool(left) and had_troops and not any(pos.kind(unit).troops for unit in standing)


def _sturdy(pos: Position, order: tuple[str, ...]) -> dict[str, Unit]:
    """One of each kind that would survive a hit, by the option that gives it one."""
    first: dict[str, Unit] = {}
    for unit in pos.find(id for id, hits in Counter(order).items() if hits > 1):
        first.setdefault(unit.kind, unit)
    return {f"{DAMAGE}-{u.kind}" if i else DAMAGE: u for i, u in enumerate(first.values())}


def _question(pos: Position, step: Step, order: tuple[str, ...], hits: int) -> Decision:
    """A unit that is picked takes one hit. Any hits left over are asked about afterwards."""
    pool = tuple(dict.fromkeys(order))
    targets, guests, losses = pos.find(pool), _guests(pos), absorb(step.hits, pool)
    choosers = (step.power,) if step.power else owners(pos, [u for u in targets if u not in guests])
    count = len(losses)
    options = [Option(LOSE, "Remove casualties", takes_units=True)]
    prompt = f"Choose {counted(count, 'casualty', 'casualties')}"
    if not pos.state.battle:
        flying = all(pos.kind(unit).domain == "air" and unit.route for unit in targets)
        over, there = pos.name(step.space), pos.name(targets[0].space)
        prompt += f" from the planes over {over}" if flying else f" in {there}"
    facts = in_words(pos, step.hits, targets)
    if sturdy := _sturdy(pos, order):
        kinds = listed((pos.kind(unit).name for unit in sturdy.values()), "or")
        steps_down = all(reduced_to(pos, unit) for unit in sturdy.values())
        facts.append(f"A {kinds} {'steps down at' if steps_down else 'survives'} its first hit.")
        options = [Option(LOSE, "Take the hits", takes_units=True)]
        if hits > 1:  # the way to put two hits on one unit
            for id, unit in sturdy.items():
                verb = "Reduce" if reduced_to(pos, unit) else "Damage"
                options.append(Option(id, f"{verb} {describe(pos, [unit])} first"))
    if facts:
        prompt += ". " + " ".join(facts)
    if len(choosers) > 1:
        options.append(Option("disagree", "We can't agree: the attacker picks"))
    default = Choose(LOSE, losses)
    return Decision(
        CASUALTIES,
        choosers,
        prompt,
        tuple(options),
        default,
        pool,
        count,
        count,
        step.hits,
        step.rule or ("C8.2" if step.hits[1:] else "C7.2"),
    )


@step(VICTIM)
def _pick_victim(table: Table, step: Step) -> None:
    targets = _exposed(table, step)[::-1]
    ids = tuple(unit.id for unit in targets)
    if not targets:  # all that it could pick from are gone, so it is a hit like any other
        if tiers := step.hits[0].then:
            hits = (Hits(1, tiers[0], tiers[1:]),)
            table.next(Step(CASUALTIES, space=step.space, detail=step.detail, hits=hits))
    elif not step.answer and len({casualty_likeness(table, unit) for unit in targets}) > 1:
        options = (Option(LOSE, "Hit it", takes_units=True),)
        prompt, default = "Your shot picks its victim. Which is hit?", Choose(LOSE, ids[:1])
        decision = Decision(CASUALTIES, (step.power,), prompt, options, default, ids, 1, 1)
        table.ask(step, replace(decision, rule=step.rule))
    elif victims := table.find(step.answer.units if step.answer else ids[:1]):
        text = f"{table.power_name(step.power)} aims a hit at {describe(table, victims)}"
        table.tell("note", text, power=step.power, space=step.space)
        _suffer(table, step, (victims[0].id,))


@step("consent")
def _consent(table: Table, step: Step) -> None:
    """An ally's plane takes a hit in another unit's place only if its owner agrees."""
    sunk = {unit.id for unit in table.find(step.units) if hits_left(table, unit) == 1}
    # With nothing else left to take the hits, there is nothing to agree to.
    guests = _guests(table)
    spare = guests and any(u.id not in sunk and u not in guests for u in _exposed(table, step))
    asked = [unit for unit in guests if unit.id in sunk and spare]
    if not asked or (step.answer and step.answer.option == "yes"):
        _suffer(table, step, step.units)
    elif step.answer:
        spared = {unit.id for unit in _guests(table) if unit.owner in owners(table, asked)}
        hits = (Hits(h.count, tuple(t for t in h.targets if t not in spared)) for h in step.hits)
        table.next(replace(step, name=CASUALTIES, hits=tuple(hits), units=(), answer=None))
    else:
        prompt = f"Give up {describe(table, asked)} as your ally's casualties?"
        options = (Option("no", "Refuse"), Option("yes", "Agree"))
        table.ask(step, Decision("consent", owners(table, asked), prompt, options, Choose("no")))


def _suffer(table: Table, step: Step, struck: tuple[str, ...]) -> None:
    """Each unit takes a hit for each time that it is named."""
    counts, units = Counter(struck), table.find(dict.fromkeys(struck))
    erased = step.detail == ERASED
    lost = tuple(u.id for u in units if erased or counts[u.id] >= hits_left(table, u))
    damaged = tuple(id for id in struck if id not in lost)
    if damaged and (rest := unspent(step.hits, struck)):
        table.next(replace(step, name=CASUALTIES, hits=rest, units=(), answer=None))
    battle = table.state.battle
    if step.detail:
        _destroy(table, lost, step.space, shot=step.detail == AT_ONCE)
        # One that steps down in a round keeps its strength until the round is over.
        heavy = {u.id for u in units if battle and battle.round and reduced_to(table, u)}
        inflict(table, tuple(id for id in damaged if id not in heavy))
        lost, damaged = (), tuple(id for id in damaged if id in heavy)
    if lost or damaged:
        battle = current(table)
        revise(table, doomed=battle.doomed + lost, damaged=battle.damaged + damaged)


def _destroy(table: Table, ids: tuple[str, ...], space: str, shot: bool = True) -> None:
    units = table.find(ids)
    table.destroy(units)
    # Outside a battle, a plane that has not taken off is hit on the ground.
    flying = (unit for unit in units if table.state.battle or unit.route)
    if shot and (planes := [unit for unit in flying if table.kind(unit).domain == "air"]):
        for rule in table.rules.answering[Rule.shot_down]:
            with table.acting(rule.id):
                rule.shot_down(table, planes, space)


@step("remove-casualties", in_battle=True)
def _remove(table: Table, _: Step) -> None:
    battle = current(table)
    if battle.doomed or battle.damaged:
        revise(table, doomed=(), damaged=())
        _destroy(table, battle.doomed, battle.space)
        inflict(table, battle.damaged)
