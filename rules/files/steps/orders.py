"""Steps that spend, move and place."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from rules.engine.actions import (
    Action,
    Buy,
    Concede,
    Move,
    Place,
    PutBack,
    Refused,
    Research,
    TakeBack,
    Use,
)
from rules.engine.movement.picking import pick
from rules.engine.position import Position
from rules.engine.state import COMBAT_MOVE, NONCOMBAT_MOVE, RAID, Unit
from rules.engine.turn import offers
from rules.files.facts import MAX_COUNT
from rules.files.names import folded
from rules.files.reading import items, number, text, word
from rules.files.steps.arguments import Arguments, Play
from rules.files.steps.run import Run
from rules.files.steps.ships import ShipName, named_ship, ship_name

MAX_STEPS = 5_000


def _pushing(action: Action) -> Play:
    return Play(lambda run: run.push(action))


def _order(run: Run, action: Move | Place) -> None:
    run.push(action)
    run.orders[run.step] = len(run.game.history) - 1


def _actor(pos: Position, named: str | None, able: Callable[[str], object]) -> str | None:
    """In a shared turn a step need not name the only power that it could mean."""
    if named or len(pos.state.turn) == 1:
        return named
    meant = [power for power in pos.state.turn if able(power)]
    return meant[0] if len(meant) == 1 else None


def _leads(pos: Position, power: str) -> bool:
    return not pos.board.powers[power].plays_with


def research(args: Arguments) -> Play:
    """Dice, or by its name a technology that is for sale."""
    args.takes("dice")
    if technology := args.names.technologies.get(args.need("dice")):
        return _pushing(Use(technology))
    dice = number(args.need("dice"), "The number of research dice", 0, MAX_COUNT)
    return _pushing(Research(dice, args.power()))


def buy(args: Arguments) -> Play:
    args.takes("units")
    units, named = args.units(), args.power()
    return Play(lambda run: run.push(Buy(units, _actor(run.pos, named, partial(_leads, run.pos)))))


def put_back(args: Arguments) -> Play:
    args.takes("units")
    units, named = args.units(), args.power()
    return Play(
        lambda run: run.push(PutBack(units, _actor(run.pos, named, run.pos.state.bought.get)))
    )


def place(args: Arguments) -> Play:
    args.takes("units", "space")
    space, units, named = args.space("space"), args.units(), args.power()

    def act(run: Run) -> None:
        state = run.pos.state
        power = _actor(run.pos, named, state.bought.get)
        power = _actor(run.pos, power, lambda power: state.owners.get(space) == power)
        _order(run, Place(space, units, power))

    return Play(act)


def use(args: Arguments) -> Play:
    """Take up what a rule offers. A space or unit is needed only to tell offers apart."""
    args.takes("offer", "space", "unit")
    offer = folded(text(args.need("offer"), "The offer"))
    space = args.space("space") if "space" in args.given else None
    kind = args.names.units.find(args.given["unit"]) if "unit" in args.given else None

    power = args.power()

    def act(run: Run) -> None:
        for o in offers(run.pos):
            about = (unit.kind for unit in run.pos.find([o.detail]))
            if (
                folded(o.id) == offer
                and space in (None, o.space)
                and (not power or o.step.power in ("", power))
                and kind in (None, o.detail, o.step.detail, *about)
            ):
                run.push(Use(o.id, o.space, o.detail))
                return
        run.push(Use(text(args.need("offer"), "The offer"), space))

    return Play(act)


def concede(args: Arguments) -> Play:
    args.takes("side")
    powers = args.source.rules.board.powers
    if "side" not in args.given:
        named = args.power()
        return Play(lambda run: run.push(Concede(powers[named or run.pos.state.turn[0]].side)))
    power = args.names.powers.get(args.given["side"])
    side = powers[power].side if power else args.names.sides.find(args.given["side"])
    return _pushing(Concede(side))


def take_back(args: Arguments) -> Play:
    args.takes("step", synonyms=["steps"])
    written = items(args.given["step"]) if "step" in args.given else []
    steps = [number(n, "A step's number", 1, MAX_STEPS) for n in written if word(n) != "last"]

    def act(run: Run) -> None:
        entries = [run.orders.get(step, -1) for step in steps]
        if len(steps) < len(written) or not written:
            entries.append(max(run.game.orders(), default=-1))
        run.push(TakeBack(tuple(entries)))

    return Play(act)


def move(args: Arguments, raid: bool = False) -> Play:
    args.takes("units", "path", "ship", "fetch", "raid", "mission")
    units, power, ship = args.units(), args.power(), ship_name(args)
    fetch = args.path("fetch") if "fetch" in args.given else ()
    mission = RAID if raid or args.flag("raid") else None
    if "mission" in args.given:
        mission = text(args.given["mission"], "The mission").lower()
    draft = Move((), args.path("path"), fetch=fetch, mission=mission)

    def act(run: Run) -> None:
        state = run.game.state
        if state.victory or state.phase not in (COMBAT_MOVE, NONCOMBAT_MOVE):
            run.push(draft)  # the referee's reason beats any about missing units
        here = {unit.owner for unit in run.pos.units(draft.path[0]) if unit.kind in units}
        mover = run.pos.on_turn(_actor(run.pos, power, lambda power: power in here))
        _order(run, _filled(run.pos, mover, units, draft, ship))

    return Play(act)


def _filled(
    pos: Position, power: str, units: dict[str, int], draft: Move, name: ShipName | None
) -> Move:
    if name is None:
        return pick(pos, power, units, draft)
    ship = named_ship(pos, name, power, _meant(pos, power, units, draft))
    action = pick(pos, power, units, replace(draft, ship=ship.id))
    riders = [unit for unit in pos.find(action.units) if unit.aboard]
    if ship.id not in action.units and any(unit.aboard != ship.id for unit in riders):
        raise Refused("That ship does not carry all of those units.")
    return action


def _meant(pos: Position, power: str, units: dict[str, int], draft: Move) -> list[Unit]:
    """The ships that are moving, or else those built to carry what is."""
    zones = [space for space in (*draft.fetch, *draft.path) if pos.spaces[space].sea]
    here = pos.units(zones[0]) if zones else ()
    ships = [u for u in here if pos.kind(u).domain == "sea" and u.owner in pos.allies(power)]
    if any(pos.rules.kinds[kind].domain == "sea" for kind in units):
        return [ship for ship in ships if ship.owner == power and ship.kind in units]
    return [ship for ship in ships if any(pos.fits(ship, [kind]) for kind in units)]
