"""Reading the engine's description of a round: its salvos, and whether that is all of it."""

from msgspec.structs import replace

from rules.engine.combat.battle import AFTER_FIRE
from rules.engine.combat.casualties import CASUALTIES
from rules.engine.combat.damage import hit_points, reduced_to
from rules.engine.combat.fire import SALVO
from rules.engine.combat.forces import current, passengers, sides
from rules.engine.combat.salvos import ATTACK, DEFENCE, FIRST_STRIKE, salvos
from rules.engine.hooks import Rule
from rules.engine.hooks.battle import BattleHooks, Salvo
from rules.engine.position import Position
from rules.odds.limits import Unsolved
from rules.odds.watching import (
    FLEETING,
    WHO_IS_LEFT,
    Watched,
    idle,
    only_notes_losses,
    reacts_in_rounds,
)

# Any other hook on battles is new to the solver, and a rule that answers it is sampled.
FOLLOWED = {
    *("salvos", "targeting", "sheltered", "hidden", "hits_on", "dice", "picks_on", "tally"),
    *("hit_points", "reduced_to", "round_steps", "may_retreat", "shot_down", "pairs"),
}
OUTSIDE_ROUNDS = {
    *(
        "joins_attack",
        "joins_defence",
        "battle_steps",
    ),
    *("aloft", "unopposed", "shares_land", "may_bombard", "lands_later"),
    *("shelters", "may_withdraw", "cover", "sets_apart"),  # these only shape a player's choices
}
UNKNOWN = [
    hook
    for name, hook in vars(BattleHooks).items()
    if not name.startswith("_") and name not in FOLLOWED | OUTSIDE_ROUNDS
]
_IN_ROUNDS = [getattr(Rule, name) for name in FOLLOWED - {"shot_down"}]
# A rule can put a step of its own in the place of any of these.
_ROUND_STEPS = ("round", SALVO, FIRST_STRIKE, ATTACK, DEFENCE, CASUALTIES, "consent", *AFTER_FIRE)
_ROUNDS_CHECKED = 12


def check_understood(pos: Position, later_turns: bool) -> None:
    """Raises Unsolved if a rule has a part in the rounds that the chain can't follow."""
    answering, (attackers, defenders) = pos.rules.answering, sides(pos)
    units = attackers + defenders
    strangers = [rule for hook in UNKNOWN for rule in answering[hook]]
    owners = pos.rules.step_owners
    strangers += [pos.rules.by_id[owners[name]] for name in _ROUND_STEPS if name in owners]
    for asked in answering[Rule.shot_down]:
        planes = [unit for unit in units if pos.kind(unit).domain == "air"]
        heeds_notes = later_turns or any(asked in answering[hook] for hook in _IN_ROUNDS)
        if planes and (heeds_notes or not only_notes_losses(pos, asked, planes)):
            strangers.append(asked)
    if rule := next(iter(strangers), None) or reacts_in_rounds(pos):
        raise Unsolved(f"{rule.title} takes part in each round.")
    if answering[Rule.reduced_to] or answering[Rule.hit_points]:
        watched = Watched(pos)
        for unit in units:
            if hit_points(watched, unit)[0] > 1 and reduced_to(watched, unit):
                raise Unsolved("Some units become other kinds when they are hit.")
        require_steady(watched)
    if any(answering[hook] for hook in (Rule.targeting, Rule.tally, Rule.salvos)) and passengers(
        pos
    ):
        raise Unsolved("An ally's planes aboard change how the defenders fire.")


def require_steady(watched: Watched, *allowed: str) -> None:
    if (watched.seen & (WHO_IS_LEFT | FLEETING)).difference(allowed):
        raise Unsolved("A rule changes as the battle goes on.")


def fire_of(pos: Position, round: int, may_leave: bool) -> list[Salvo]:
    """The salvos of a round, which must be all that happens in it."""
    answering, battle = pos.rules.answering, replace(current(pos), round=round)
    if not (answering[Rule.salvos] or answering[Rule.round_steps]):
        return salvos(pos, battle)
    watched = Watched(Position(pos.rules, replace(pos.state, battle=battle)))
    fire = salvos(watched, current(watched))
    require_steady(watched, "battle.round")
    later = range(round + 1, round + _ROUNDS_CHECKED) if round > 1 else ()
    if any(salvos(pos, replace(battle, round=number)) != fire for number in later):
        raise Unsolved("The order of fire changes from round to round.")
    watched.seen.clear()
    usual = [*(salvo.id for salvo in fire), *AFTER_FIRE]
    for rule in answering[Rule.round_steps]:
        steps = rule.round_steps(watched, usual[:])
        # A step that is idle in the fighting may still have a part in a retreat.
        if [name for name in steps if may_leave or not idle(pos, name)] != usual:
            raise Unsolved(f"{rule.title} changes the steps of a round.")
    require_steady(watched)
    return fire
