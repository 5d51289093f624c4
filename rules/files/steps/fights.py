"""Steps that roll for combat, and `end`, which fights whatever remains."""

from rules.editions.classic.rockets import ROCKET
from rules.engine.actions import Action, Choose, EndPhase, Fight, Refused, Use
from rules.engine.combat.forces import matching, pending
from rules.engine.position import Position
from rules.engine.state import COMBAT, FOUGHT, RAID
from rules.engine.turn import offers
from rules.files.names import Names
from rules.files.reading import word
from rules.files.steps import orders
from rules.files.steps.arguments import Arguments, Play
from rules.files.steps.run import Run, must_be_playing

_ENDS = Names("thing to end", ("phase", "turn"))
_AIMS = Names("aim", ("factory", "units"))


def fight(args: Arguments) -> Play:
    args.takes("space")
    space, named = args.space("space"), args.power()

    def due(pos: Position) -> Fight | None:
        there = (f for f in pending(pos) if f.space == space)
        return next((f for f in there if f in matching(pos, Fight(space, named, f.mission))), None)

    def act(run: Run) -> None:
        state = run.game.state
        must_be_playing(run.pos)
        if due(run.pos):
            run.follow(due)
            return
        walked_in = state.owners.get(space) != state.held.get(space)
        if not (state.phase == COMBAT and walked_in and space not in state.battlefields):
            run.push(Fight(space, named))  # for the referee's reason

    return Play(act)


def raid(args: Arguments) -> Play:
    written = args.value.value if isinstance(args.value.value, tuple) else ()
    if any(word(key) in ("units", "path") for key, _ in written + args.beside):
        return orders.move(args, raid=True)
    args.takes("space", synonyms=["target"])
    space, power = args.space("space"), args.power()

    def act(run: Run) -> None:
        """The raid by day, or else whatever other mission is flown there."""
        flown = [f.mission for f in pending(run.pos) if f.space == space and f.mission]
        wanted = Fight(space, power, flown[0] if flown and RAID not in flown else RAID)
        run.push(next(iter(matching(run.pos, wanted)), wanted))

    return Play(act)


def rocket(args: Arguments) -> Play:
    args.takes("target", "from", "aim", synonyms=["space", "to", "at"])
    target, power = args.space("target"), args.power()
    site = args.space("from") if "from" in args.given else None
    aim = _AIMS.find(args.given["aim"]) if "aim" in args.given else None

    def act(run: Run) -> None:
        if power:
            run.pos.on_turn(power)
        offered = {offer.space for offer in offers(run.pos) if offer.id == ROCKET}
        if aim == "units" or (not aim and target not in offered and None in offered):
            run.push(Use(ROCKET))
            decision = run.game.state.decision
            if decision and all(option.space != target for option in decision.options):
                reason = f"No rocket can reach anything to hit in {run.pos.name(target)}."
                raise Refused(reason, decision.rule)
            run.push(Choose(target))
        else:
            run.push(Use(ROCKET, target))
        decision = run.game.state.decision
        if site and decision and decision.topic == ROCKET:
            run.push(Choose(site))
        elif site and not any(FOUGHT in unit.marks for unit in run.pos.units(site)):
            raise Refused(f"No gun in {run.pos.name(site)} can fire that rocket.", "C10.3")

    return Play(act)


def end(args: Arguments) -> Play:
    args.takes("what")
    whole_turn = "what" in args.given and _ENDS.find(args.given["what"]) == "turn"
    power = args.power()

    def moment(pos: Position) -> object:
        return (pos.state.round, pos.state.turn, whole_turn or pos.state.phase)

    def act(run: Run) -> None:
        must_be_playing(run.pos)
        if power:
            run.pos.on_turn(power)
        start = moment(run.pos)

        def remaining(pos: Position) -> Action | None:
            if moment(pos) != start:
                return None
            fights = pending(pos) if pos.state.phase == COMBAT else []
            return fights[0] if fights else EndPhase()

        run.follow(remaining)

    return Play(act)
