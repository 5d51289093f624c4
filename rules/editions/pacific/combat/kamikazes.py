from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from maps.topology import Board
from rules.editions.europe.combat.diversions import LAUNCHED
from rules.engine.actions import Choose
from rules.engine.combat.aftermath import AFTERMATH
from rules.engine.combat.casualties import casualty_likeness
from rules.engine.combat.volleys import volley
from rules.engine.decisions import Decision, Option, Step
from rules.engine.hooks import Phase, Sign, StepRunner
from rules.engine.hooks.turn import Record, Records
from rules.engine.position import Position
from rules.engine.state import COMBAT, FOUGHT, Unit
from rules.engine.table import Table, marked
from rules.engine.words import counted, describe
from rules.mechanisms.phase_steps import opening
from rules.mechanisms.ship_fire import Wrecking, troops_ashore

JAPAN, MOST, HITS_ON = "japan", 6, 2
AIM, DIVE = "aim-kamikazes", "kamikazes"
DONE, STOCK = "done", "kamikazes"
HARRIED = "harried"  # marks the ships in a zone that kamikazes have attacked


def kamikazes_left(pos: Position) -> int:
    left: int = pos.state.memory.get(Kamikazes.id, MOST)
    return left


def set_kamikazes(table: Table, left: int) -> None:
    table.remember(table.rules.by_id[Kamikazes.id], left)


def _zones(pos: Position) -> tuple[str, ...]:
    return pos.board.groups["kamikaze"]


def _targets(pos: Position, zone: str) -> list[Unit]:
    ships = (u for u in pos.units(zone) if pos.kind(u).domain == "sea" and not pos.hidden(u))
    return [u for u in ships if u.owner in pos.enemies(JAPAN) and not pos.kind(u).submarine]


class Kamikazes(Wrecking):
    id = "pacific.kamikazes"
    title = "Kamikazes"
    description = (
        "Japan has six for the whole game. After any power's combat move it may aim some at "
        "Allied surface ships in the marked zones. Each is used up, and hits on 2 or less with no "
        "reply. No ship bombards from a zone that they have attacked (P14)."
    )
    rulings = (
        "All are aimed before any is rolled, so spare hits on one ship are wasted.",
        "Their timing, their targets and their effect on bombardment are unconfirmed.",
        "They strike before any landing: a transport sinks with the troops that it carried, and "
        "land or a convoy that nobody else reached is not taken.",
        "The planes of a carrier that they sink are in the air, as they are in a battle.",
    )
    priority = 5  # so that they strike before interceptors are chosen

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        return opening(phases, COMBAT, AIM)

    def steps(self) -> Mapping[str, StepRunner]:
        return {**super().steps(), AIM: _aim, DIVE: self._dive}

    def records(self, board: Board) -> Mapping[str, Record]:
        return {STOCK: Record("Kamikazes left", most=MOST)}

    def recorded(self, pos: Position) -> Records:
        return {STOCK: kamikazes_left(pos)}

    def record(self, table: Table, stated: Records) -> None:
        if STOCK in stated:
            set_kamikazes(table, int(stated[STOCK]))

    def _dive(self, table: Table, step: Step) -> None:
        ship = table.roster()[step.units[0]]
        self._expose(table, replace(step, power=ship.owner), ship)
        pilots = [Unit("", "fighter", JAPAN, ship.space)] * len(step.units)
        what = f"kamikazes over {table.name(ship.space)}, at a {table.kind(ship).name}"
        volley(table, pilots, [ship], "attack", what, True, needs=HITS_ON, real_dice=True)

    def _stranded(self, table: Table, step: Step, planes: list[Unit]) -> None:
        if step.power in table.state.turn:  # an ally's planes were cargo (C5.6)
            super()._stranded(table, step, planes)
        else:
            table.update(marked(plane, LAUNCHED) for plane in planes)

    def defended(self, pos: Position, power: str, space: str, defended: bool) -> bool:
        """Planes that have lost their carrier still meet the attack on their zone."""
        if defended or pos.state.phase != COMBAT or space not in _zones(pos):
            return defended
        planes = (u for u in pos.units(space) if LAUNCHED in u.marks and FOUGHT not in u.marks)
        return any(plane.owner in pos.enemies(power) for plane in planes)

    def may_bombard(self, pos: Position, ship: Unit, may: bool) -> bool:
        return may and HARRIED not in ship.marks

    def holdings(self, pos: Position, power: str) -> Iterable[str]:
        if power == JAPAN:
            yield f"{counted(kamikazes_left(pos), 'kamikaze')} left"

    def signs(self, pos: Position) -> Iterable[Sign]:
        left = counted(kamikazes_left(pos), "kamikaze")
        detail = f"Japan has {left} to send at Allied surface ships in the marked zones."
        yield Sign(pos.board.powers[JAPAN].capital, left, detail)
        for zone in _zones(pos) if kamikazes_left(pos) else ():
            yield Sign(zone, "", f"Japan has {left} to send at Allied surface ships here.")

    def briefing(self, pos: Position, units: Sequence[Unit], space: str) -> Iterable[str]:
        sailed = {space, *(u.space for u in units), *(u.route[0] for u in units if u.route)}
        exposed = any(_targets(pos, zone) for zone in _zones(pos) if zone in sailed)
        if pos.attacking and exposed and JAPAN not in pos.state.turn and kamikazes_left(pos):
            yield f"Japan may first send up to {counted(kamikazes_left(pos), 'kamikaze')}."


def _aim(table: Table, step: Step) -> None:
    """Zone by zone. `step.units` names a ship once for each kamikaze aimed at it so far."""
    zones = [zone for zone in _zones(table) if _targets(table, zone)]
    aimed = step.units
    if step.answer:
        done = step.answer.option == DONE
        aimed += () if done else (_choices(table, step)[step.answer.option].id,)
        zones = zones[zones.index(step.space) + done :]
    if zones and len(aimed) < kamikazes_left(table):
        step = replace(step, space=zones[0], units=aimed)
        table.ask(step, _question(table, step))
    elif aimed:
        set_kamikazes(table, kamikazes_left(table) - len(aimed))
        struck = dict.fromkeys(ship.space for ship in table.find(aimed))
        table.update(marked(u, HARRIED) for z in struck for u in table.units(z) if not u.aboard)
        dives = [Step(DIVE, units=(id,) * count) for id, count in Counter(aimed).items()]
        held = [(p, z) for z in struck for p in table.state.turn if table.contested(p, z)]
        table.next(*dives, *(Step(AFTERMATH, power, zone) for power, zone in held))


def _choices(pos: Position, step: Step) -> dict[str, Unit]:
    """One of each sort of ship in the zone, dearest first, by the option that aims at it."""
    sorts: dict[object, Unit] = {}
    for ship in sorted(_targets(pos, step.space), key=lambda ship: -pos.kind(ship).cost):
        sort = (casualty_likeness(pos, ship), ship.unloaded, step.units.count(ship.id))
        sorts.setdefault(sort, ship)
    found, taken = {}, Counter[str]()
    for ship in sorts.values():
        taken[id := ship.kind + "-again" * (ship.id in step.units)] += 1
        found[id + f"-{taken[id]}" * (taken[id] > 1)] = ship
    return found


def _option(pos: Position, id: str, ship: Unit, aimed: int) -> Option:
    name = f"{pos.board.powers[ship.owner].adjective} {pos.kind(ship).name}"
    facts = [f"{aimed} aimed at it"] * bool(aimed) + ["damaged"] * bool(ship.damage)
    if cargo := pos.cargo(ship) + troops_ashore(pos, ship):
        facts.append(f"with {describe(pos, cargo)}")
    return Option(id, f"{'Another' if aimed else 'One'} at the {name}", detail=", ".join(facts))


def _question(pos: Position, step: Step) -> Decision:
    left, aimed = kamikazes_left(pos) - len(step.units), step.units
    prompt = f"Aim kamikazes at ships in {pos.name(step.space)}? Each hits on {HITS_ON} or less."
    prompt += f" You have {left} left" + (f", and {len(aimed)} aimed." if aimed else ".")
    options = [_option(pos, id, u, aimed.count(u.id)) for id, u in _choices(pos, step).items()]
    if any(_targets(pos, zone) for zone in _zones(pos)[_zones(pos).index(step.space) + 1 :]):
        options.append(Option(DONE, "On to the next zone"))
    else:
        options.append(Option(DONE, f"Send the {len(aimed)} aimed" if aimed else "Send none"))
    return Decision(DIVE, (JAPAN,), prompt, tuple(options), Choose(DONE), rule=Kamikazes.id)
