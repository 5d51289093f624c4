"""A seeded player that makes random legal moves, and a rash one, so that everything happens."""

from collections.abc import Iterator
from random import Random

from maps.topology import load_board
from rules.editions import rule_set
from rules.engine import placement, research, turn
from rules.engine.actions import (
    Action,
    Buy,
    Choose,
    EndPhase,
    Move,
    Place,
    PutBack,
    Refused,
    Research,
    TakeBack,
    Use,
)
from rules.engine.combat.forces import must_wait, pending
from rules.engine.decisions import Decision, absorb
from rules.engine.game import Game
from rules.engine.movement import flights, plans
from rules.engine.movement.airfields import stranded
from rules.engine.movement.airlifts import lifts
from rules.engine.movement.holds import is_carrier
from rules.engine.position import Position, remembered
from rules.engine.purchase import waiting
from rules.engine.referee import perform
from rules.engine.start import Start, new_game
from rules.engine.state import COMBAT, PLACE, PURCHASE, RESEARCH, Unit
from rules.engine.table import Table

Actions = tuple[Action, ...]

APPETITE = {"infantry": 10, "armor": 6, "transport": 4, "fighter": 4, "submarine": 2, "carrier": 2}


def play(game: Game, rng: Random, rounds: int) -> None:
    """Play on for this many rounds, or until a side wins."""
    last = game.state.round + rounds
    while game.state.round < last and not game.state.victory:
        game.push(*random_actions(game, rng))


def random_actions(game: Game, rng: Random) -> Actions:
    """Something legal to push, in a game that is not over."""
    pos, state = game.position, game.state
    if state.decision:
        return (_answer(state.decision, rng),)
    offers = turn.offers(pos)
    if offers and rng.random() < (0.9 if state.phase == COMBAT else 0.15):
        offer = rng.choice(offers)
        return (Use(offer.id, offer.space, offer.detail),)
    phases = {RESEARCH: _research, PURCHASE: _purchase, COMBAT: _combat, PLACE: _place}
    if state.phase in phases:
        powers = rng.sample(state.turn, len(state.turn)) if state.turn[1:] else state.turn
        deeds = (phases[state.phase](pos, power, rng) for power in powers)
        return next(filter(None, deeds), (EndPhase(),))
    return _movement(game, rng) or (EndPhase(),)


def _answer(decision: Decision, rng: Random) -> Choose:
    if rng.random() < 0.7:
        return decision.default
    option = rng.choice(decision.options)
    if option.takes_number:
        return Choose(option.id, number=rng.randint(decision.least, decision.most))
    if not option.takes_units:
        return Choose(option.id)
    units = tuple(rng.sample(decision.units, len(decision.units)))
    if decision.hits:
        return Choose(option.id, absorb(decision.hits, units))
    return Choose(option.id, units[: rng.randint(decision.least, decision.most)])


def _research(pos: Position, power: str, rng: Random) -> Actions:
    dice = min(pos.cash(power) // research.DIE_PRICE, rng.randint(1, 3))
    able = pos.has_capital(power) and research.undiscovered(pos, power)
    return (Research(dice, power),) * bool(
        dice and able and not pos.state.researched and rng.random() < 0.3
    )


def _purchase(pos: Position, power: str, rng: Random) -> Actions:
    if (bought := waiting(pos, power)) and rng.random() < 0.05:
        return _if_legal(pos, PutBack({rng.choice(list(bought)): 1}, power))
    cash = pos.cash(power)
    kinds = [kind for kind in pos.rules.kinds if pos.price(power, kind) <= cash]
    if not kinds or not pos.has_capital(power) or rng.random() < 0.1:
        return ()
    (kind,) = rng.choices(kinds, [APPETITE.get(kind, 1) for kind in kinds])
    return _if_legal(
        pos, Buy({kind: rng.randint(1, min(3, cash // pos.price(power, kind)))}, power)
    )


def _if_legal(pos: Position, action: Action) -> Actions:
    try:
        perform(Table(pos), action)
    except Refused:  # a rule bars it
        return ()
    return (action,)


def _combat(pos: Position, power: str, rng: Random) -> Actions:
    ready = [fight for fight in pending(pos) if not must_wait(pos, fight)]
    return (rng.choice(ready),) if ready else ()


def _place(pos: Position, power: str, rng: Random) -> Actions:
    bought = waiting(pos, power)
    for kind in rng.sample(list(bought), len(bought)):
        if sites := placement.sites_for(pos, power, kind):
            space = rng.choice(sites)
            wanted = 1 if pos.rules.kinds[kind].fixture else bought[kind]
            count = placement.room_for(pos, power, kind, space, wanted)
            return (Place(space, {kind: count}, power),)
    return ()


def _movement(game: Game, rng: Random) -> Actions:
    pos, orders = game.position, list(game.orders())
    if orders and rng.random() < 0.03:
        return _take_back(game, rng.choice(orders))
    if not pos.attacking:
        for plane in flights.airborne(pos):
            if rng.random() < 0.97 and (moves := _send(pos, [plane], rng)):
                return moves
    if rng.random() > len(orders) / 70:
        for _ in range(8):
            if moves := _send(pos, random_group(pos, rng), rng):
                return moves
    if not (notices := turn.unfinished(pos)):
        return ()
    if not pos.attacking:
        return _send(pos, pos.find(notices[0].units)[:1], rng) or _bring_carrier(pos)
    idle = pos.find(notices[0].units)
    if rng.random() < 0.8 and (moves := _send(pos, idle[:1], rng)):
        return moves
    ids = {unit.id for unit in idle}
    moved = ((i, a) for i in orders for a in game.history[i].actions if isinstance(a, Move))
    theirs = [i for i, move in moved if ids & set(move.units)]
    return _take_back(game, (theirs or orders)[-1]) if orders else ()


def _take_back(game: Game, entry: int) -> Actions:
    """That order alone or, if others depend on it, all from there on."""
    trial = Game(game.rules, game.state, history=game.history)
    try:
        trial.push(TakeBack((entry,)))
    except Refused:
        return (TakeBack(tuple(index for index in game.orders() if index >= entry)),)
    return (TakeBack((entry,)),)


def _bring_carrier(pos: Position) -> Actions:
    """The carrier's move that leaves the fewest planes waiting."""

    def options() -> Iterator[tuple[tuple[int, int], Actions]]:
        for ship in pos.active_units():
            if is_carrier(pos, ship):
                for zone in sorted(plans.destinations(pos, [ship])):
                    table, moves = Table(pos), tuple(plans.plan(pos, [ship], zone).moves)
                    for move in moves:
                        perform(table, move)
                    yield (len(stranded(table, "none")), len(moves[0].path)), moves

    return min(options(), key=lambda option: option[0])[1]


def random_group(pos: Position, rng: Random) -> list[Unit]:
    """What a player might pick up: one kind, a whole stack, or any part of one."""
    if not (mobile := [unit for unit in pos.active_units() if pos.movement(unit)]):
        return []
    leader = rng.choice(mobile)
    mobile = [unit for unit in mobile if unit.owner == leader.owner]
    here = [unit for unit in mobile if unit.space == leader.space]
    style = rng.random()
    if style < 0.15 and (planes := [unit for unit in mobile if lifts(pos, unit)]):
        plane = rng.choice(planes)
        troops = [u for u in mobile if u.space == plane.space and pos.kind(u).troops]
        return [plane, *rng.sample(troops, min(len(troops), rng.randint(1, 2)))]
    if style < 0.55:
        return [unit for unit in here if unit.kind == leader.kind]
    if style < 0.75:
        return [unit for unit in here if not pos.kind(unit).fixture] or here
    return [unit for unit in here if unit is leader or rng.random() < 0.4]


@remembered
def _distance_to_war(pos: Position, power: str) -> dict[str, int]:
    capitals = (facts.capital for facts in pos.board.powers.values())
    goals = [capital for capital in capitals if not pos.friendly(power, capital)]
    away = [pos.rules.distances(goal) for goal in goals]
    return {space: min((d.get(space, 99) for d in away), default=0) for space in pos.spaces}


def _send(pos: Position, units: list[Unit], rng: Random) -> Actions:
    if not units or not (lit := sorted(plans.destinations(pos, units))):
        return ()
    power = units[0].owner

    def appeal(space: str) -> float:
        nearness = 1 / (1 + _distance_to_war(pos, power)[space])
        if not pos.attacking:
            return nearness**2
        return nearness * (0.3 if pos.friendly(power, space) or pos.neutral(space) else 3)

    (target,) = rng.choices(lit, [appeal(space) for space in lit])
    return tuple(rng.choice(plans.meanings(pos, units, target)).moves)


def scrambled_game(rng: Random, crowd: int = 1) -> Game:
    """A late game that nobody played: shifted fronts, technologies, and mixed, loaded fleets.

    There are about 350 units, times `crowd`.
    """
    board = load_board("classic")
    rules, powers = rule_set(board, "classic"), list(board.powers)
    capitals = {facts.capital for facts in board.powers.values()}
    owners, units = {}, {}

    def ally(power: str) -> str:
        return rng.choice([p for p in powers if board.powers[p].side == board.powers[power].side])

    def some(**most: int) -> dict[str, int]:
        return {kind: max(0, rng.randint(-n, n)) * crowd for kind, n in most.items()}

    for id, space in board.spaces.items():
        if space.sea and rng.random() < 0.3:
            power = rng.choice(powers)
            ships = some(transport=4, submarine=2, carrier=2, battleship=1)
            cargo = {
                "fighter": rng.randint(0, 2 * ships["carrier"]),
                "infantry": rng.randint(0, ships["transport"]),
            }
            units[id] = {power: ships}
            units[id].setdefault(ally(power), {}).update(cargo)
        elif space.owner:
            power = space.owner if id in capitals or rng.random() < 0.7 else rng.choice(powers)
            owners[id], units[id] = power, {power: some(infantry=6, armor=2, fighter=1)}
            units[id][power] |= {
                "bomber": crowd * (rng.random() < 0.15),
                "aa_gun": int(rng.random() < 0.3),
                "factory": int(space.factory or rng.random() < 0.1),
            }
            units[id].setdefault(ally(power), some(infantry=2, fighter=1))
    start = Start(
        owners=owners,
        units=units,
        money={power: rng.randint(0, 50) for power in powers},
        technologies={
            p: tuple(t for t in rules.technologies if rng.random() < 0.4) for p in powers
        },
        turn=(rng.choice(powers),),
        seed=rng.getrandbits(32),
    )
    return new_game(rules, start, "Scrambled")
