"""Laying out a battle that is given only as forces, on a quiet corner of the board."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from msgspec.structs import replace

from rules.engine import turn
from rules.engine.actions import Fight, Refused
from rules.engine.decisions import Step
from rules.engine.dice import Dice
from rules.engine.position import Position
from rules.engine.ruleset import RuleSet
from rules.engine.start import Start, lay_out
from rules.engine.state import COMBAT, RAID, State, Unit
from rules.engine.table import Table, regrouped
from rules.engine.words import describe
from rules.odds.questions import Force, WhatIf
from rules.odds.rehearsal import Course, rules_own

MOST_UNITS = 500  # on a side
_RICH = 9999  # so that a raid's damage is not cut short


@lru_cache(maxsize=4)
def _site(rules: RuleSet, defender: str) -> tuple[str, str, str, str, str]:
    """A coast and the land behind it, its zone and the sea beyond, and a zone with an island."""
    board = rules.board
    spaces, capitals = board.spaces, {power.capital for power in board.powers.values()}

    def beside(space: str, sea: bool) -> list[str]:
        return [s for s in spaces[space].borders if spaces[s].sea == sea and s not in capitals]

    def open_sea(zone: str) -> bool:
        if any(zone in canal.between for canal in board.canals.values()):
            return False  # it might bar the way back
        return bool(beside(zone, True)) and not any(map(board.is_island, spaces[zone].borders))

    sites = [
        (coast, inland, zone, beside(zone, True)[0])
        for coast, facts in spaces.items()
        if facts.owner and coast not in capitals
        for inland in beside(coast, False)[:1]
        for zone in filter(open_sea, beside(coast, True))
    ]
    if not sites:
        raise Refused("This board has no coast on which to try a battle out.")
    site = max(sites, key=lambda s: (spaces[s[0]].owner == defender, spaces[s[0]].value))
    return *site, next(filter(board.is_island, spaces), "")


def _moved(pos: Position, site: tuple[str, ...], space: str, at_sea: bool) -> tuple[str, ...]:
    """The site with the battle in a given space. It keeps whatever that space does not border."""
    coast, inland, zone, beyond, island = site
    if space not in pos.spaces:
        raise Refused(f"There is no space called {space}.")
    if pos.spaces[space].sea != at_sea:
        raise Refused(f"Those forces can't fight in {pos.name(space)}.")
    capitals = {power.capital for power in pos.board.powers.values()}

    def beside(place: str, sea: bool) -> list[str]:
        near = (s for s in pos.spaces[place].borders if pos.spaces[s].sea == sea)
        return sorted(near, key=capitals.__contains__)

    if at_sea:
        zone, island = space, ""  # its own islands, or none
    else:
        zone = next(iter(beside(space, True)), zone)
        coast, inland = space, next(iter(beside(space, False)), zone)
    return coast, inland, zone, next(iter(beside(zone, True)), beyond), island


def check_force(rules: RuleSet, force: Force) -> None:
    for kind, count in force.items():
        if kind not in rules.kinds or rules.kinds[kind].placed_as or count < 0:
            raise Refused(f"There can't be {count} {kind} in a battle.")
    if sum(force.values()) > MOST_UNITS:
        raise Refused(f"A side may have at most {MOST_UNITS} units.")


class _Layout:
    def __init__(self, rules: RuleSet, first: int) -> None:
        self.rules, self.first = rules, first  # what rules remember of real units isn't theirs
        self.units: list[Unit] = []

    def part(self, force: Force, *domains: str) -> Force:
        return {k: n for k, n in force.items() if n and self.rules.kinds[k].domain in domains}

    def put(self, power: str, force: Force, *route: str, mission: str | None = None) -> None:
        way = route if route[1:] else ()
        for kind, count in force.items():
            first = self.first + len(self.units)
            self.units += [
                Unit(f"u{number}", kind, power, route[-1], route=way, mission=mission)
                for number in range(first, first + count)
            ]

    def launch(
        self, fleets: dict[str, Force], origin: str, zone: str, coast: str | None = None
    ) -> None:
        """Two fleets with their cargo stowed, the attacker's first. It goes before any `put`."""
        table = lay_out(self.rules, Start(owners={}, money={}, units={zone: fleets}, seed=0))
        troops = [unit for unit in table.units(zone) if table.kind(unit).domain == "land"]
        if adrift := [unit for unit in troops if not unit.aboard]:
            raise Refused(f"At sea, there is no room on transports for {describe(table, adrift)}.")
        ids = {unit.id: f"u{self.first + n}" for n, unit in enumerate(table.units(zone))}
        for unit in table.units(zone):
            unit = replace(unit, id=ids[unit.id], aboard=ids.get(unit.aboard or ""))
            if unit.owner == next(iter(fleets)):
                ship = table.kind(unit).domain == "sea"
                unit = replace(unit, route=(origin, zone)) if ship else replace(unit, landing=coast)
            self.units.append(unit)


def laid_out(pos: Position, battle: WhatIf) -> tuple[Position, Course]:
    rules, powers = pos.rules, pos.board.powers
    attacker, defender = _powers(pos, battle)
    shelling = {"battleship": battle.bombard} if battle.bombard else {}
    _check(rules, battle, shelling)
    layout, attack, defend = _Layout(rules, pos.state.next_unit), battle.attack, battle.defend
    ships, troops, planes = (layout.part(attack, domain) for domain in ("sea", "land", "air"))
    fleet, garrison = layout.part(defend, "sea"), layout.part(defend, "land", "air")
    at_sea, site = is_at_sea(rules, battle), _site(rules, defender)
    moved = _moved(pos, site, battle.space, at_sea) if battle.space else site
    coast, inland, zone, beyond, island = moved
    owners = dict(pos.state.owners)
    if not at_sea:
        owners |= {coast: defender} | ({} if inland == zone else {inland: attacker})
    aim, zones = Fight(coast, attacker), []
    if battle.raid:
        aim = Fight(coast, attacker, RAID)
        factory = next(id for id, kind in rules.kinds.items() if kind.factory)
        layout.put(attacker, planes, inland, coast, mission=RAID)
        layout.put(defender, garrison | {factory: 1}, coast)
    elif at_sea:
        if shelling:
            raise Refused("Ships bombard only in support of a landing.")
        if island and _deckless(rules, defend):
            owners[island], zone = defender, pos.spaces[island].borders[0]
            beyond = next(s for s in pos.spaces[zone].borders if pos.spaces[s].sea)
        aim = Fight(zone, attacker)
        layout.launch({attacker: ships | troops, defender: defend}, beyond, zone)
        layout.put(attacker, planes, beyond, zone)
    else:
        if (ships or shelling) and not troops:
            raise Refused("Ships can attack land only by landing troops.")
        if fleet and shelling:
            raise Refused("Ships that have to fight at sea can't bombard.", "C9.3")
        if fleet:
            zones = [zone]
            afloat = Counter(troops) - Counter(battle.overland)
            layout.launch({attacker: ships | afloat, defender: fleet}, beyond, zone, coast)
            layout.put(attacker, Counter(troops) - afloat, inland, coast)
        else:
            layout.put(attacker, ships, beyond, zone)
            layout.put(attacker, shelling, beyond, zone)
            layout.put(attacker, troops, zone if ships or shelling else inland, coast)
        layout.put(attacker, planes, inland, coast)
        layout.put(defender, garrison, coast)
    state = State(
        round=pos.state.round,
        turn=(attacker,),
        phase=COMBAT,
        owners=owners,
        held=owners,
        money=dict.fromkeys(powers, _RICH),
        technologies={attacker: battle.attack_technologies, defender: battle.defend_technologies},
        units=regrouped({}, (), layout.units),
        next_unit=layout.first + len(layout.units),
        memory=pos.state.memory,
        dice=Dice(0),
    )
    table, opening = _in_combat(rules, state)
    # The printed steps have work to do only in land that nobody defends.
    defended = any(not rules.kinds[kind].fixture for kind in garrison)
    table.next(*(rules_own(table, opening) if defended else opening))
    fights = [*(Fight(zone, attacker) for zone in zones), aim]
    return table, Course(
        aim, frozenset({aim.space, *zones}), battle.tactics, (*fights, *battle.then)
    )


def _in_combat(rules: RuleSet, state: State) -> tuple[Table, Sequence[Step | str]]:
    """With the phase's opening steps. Rules may allow no battles in this round, or before a bid."""
    for memory, later in product((state.memory, {}), (0, 1)):
        table = Table(Position(rules, replace(state, memory=memory, round=state.round + later)))
        for phase in turn.phases(table):
            if phase.id == COMBAT:
                return table, phase.opening
    raise Refused(f"These rules allow {table.power_name(state.turn[0])} no battles yet.")


def setting(pos: Position, battle: WhatIf) -> str:
    """Who, where and when the battle is taken to be, as rules may go by any of these."""
    start, course = laid_out(pos, battle)
    attacker, defender = map(pos.power_name, _powers(pos, battle))
    return (
        f"{attacker} attacks {defender} in {pos.name(course.aim.space)}, round {start.state.round}."
    )


def is_at_sea(rules: RuleSet, battle: WhatIf) -> bool:
    ours, theirs = (
        {rules.kinds[kind].domain for kind, count in force.items() if count}
        for force in (battle.attack, battle.defend)
    )
    troops, ashore = "land" in ours, "land" in theirs
    fleets = (
        not (troops and ashore) if "sea" in theirs else "sea" in ours and not (troops or ashore)
    )
    return fleets and not battle.raid


def _powers(pos: Position, battle: WhatIf) -> tuple[str, str]:
    powers = pos.board.powers
    holder = pos.state.owners.get(battle.space)
    pairs = [
        (attacker, defender)
        for attacker in ([battle.attacker] if battle.attacker else powers)
        for defender in ([battle.defender] if battle.defender else powers)
        if {attacker, defender} <= powers.keys() and pos.side(attacker) != pos.side(defender)
    ]
    if not pairs:
        raise Refused("The attacker and the defender must be on opposite sides.")
    if not (foes := [pair for pair in pairs if pair[1] in pos.enemies(pair[0])]):
        raise Refused(f"{' and '.join(map(pos.power_name, pairs[0]))} are not at war.")
    return max(foes, key=lambda pair: pair[1] == holder)


def _check(rules: RuleSet, battle: WhatIf, shelling: Force) -> None:
    for force in (battle.attack, battle.defend, shelling):
        check_force(rules, force)
    for id in (*battle.attack_technologies, *battle.defend_technologies):
        if id not in rules.technologies:
            raise Refused(f"These rules have no technology called {id}.")
    kinds = [rules.kinds[kind] for kind, count in battle.attack.items() if count]
    if not kinds:
        raise Refused("The attacker has no units.")
    if fixture := next((kind for kind in kinds if kind.fixture), None):
        raise Refused(f"The {fixture.name} can't attack.")
    if battle.raid and (shelling or not all(kind.raids for kind in kinds)):
        raise Refused("Only bombers raid.", "C10.1")


def _deckless(rules: RuleSet, force: Force) -> bool:
    """Planes given without carriers are taken to have an island, and are not ditched."""
    kinds = [rules.kinds[kind] for kind, count in force.items() if count]
    planes = {kind for kind in force if force[kind] and rules.kinds[kind].domain == "air"}
    return bool(planes) and not any(planes & load.keys() for k in kinds for load in k.loads)
