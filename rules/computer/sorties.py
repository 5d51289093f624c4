"""A plane's choices: what it can strike, and where it can land."""

from rules.computer.gear import Gear
from rules.computer.leeway import PLANE_HASTE, Leeway
from rules.computer.movers import Flier, Sortie
from rules.computer.plan import Mover
from rules.engine.movement.bars import halted
from rules.engine.movement.missions import missions
from rules.engine.state import RAID, Unit

MEAN_ROLL = 3.5


def flier(leeway: Leeway, plane: Unit, decks: set[str]) -> Mover | None:
    survey, pos = leeway.survey, leeway.pos
    gear, fuel = survey.gear(plane.owner, plane.kind), pos.moves_left(plane)
    away, held = survey.flights(plane.space), pos.state.held
    reach = [at for at, far in away.items() if far <= fuel and (plane.id, at) not in leeway.banned]
    pace = leeway.pace * gear.worth * PLANE_HASTE
    fields = {
        at: -pace * leeway.fronts.turns[at] - 0.01 * away[at]
        for at in reach
        if not survey.cautioned(plane, at)
        if (
            at in decks and _lands_on_decks(leeway, gear)
            if survey.spaces[at].sea
            else held.get(at) in survey.friends and not survey.hostile(at)
        )
    }
    if not fields:
        return None
    sorties: list[Sortie] = [(None, None, 0.0, [])]
    for target in reach if pos.attacking and not halted(pos, plane) else ():
        back, left = survey.flights(target), fuel - away[target]
        if survey.hostile(target) and (homes := [at for at in fields if back[at] <= left]):
            homes = _best_fields(leeway, homes, fields, 4)
            if target in survey.theirs:
                sorties.append((target, None, -0.3, homes))
            if (gain := _raid(leeway, plane, target)) > 0:
                sorties.append((target, RAID, gain, homes))
    if survey.blinkered and not sorties[1:]:
        return None
    chosen = [*_best_fields(leeway, list(fields), fields, survey.level.airfields)]
    chosen += [at for sortie in sorties for at in sortie[3]] + [plane.space]
    fields = {at: fields[at] for at in chosen if at in fields}
    sorties[0] = (None, None, 0.0, list(fields))
    bits = (leeway.scores.bit(gear), leeway.scores.bit(gear, strikes=True))
    return Flier(gear, plane, bits, fields, sorties)


def _lands_on_decks(leeway: Leeway, gear: Gear) -> bool:
    loads = (load for kind in leeway.pos.rules.kinds.values() for load in kind.loads)
    return any(gear.kind.aboard_as(gear.id) in load for load in loads)


def _best_fields(leeway: Leeway, among: list[str], bonus: dict[str, float], most: int) -> list[str]:
    """Those that have a garrison or are out of danger, nearest the front first."""
    if len(among) <= most:
        return among
    ours, threats = leeway.survey.ours, leeway.scores.threats

    def appeal(at: str) -> float:
        guard = min(sum([count for _, count in ours.get(at, ())]), 8)
        return bonus[at] + guard * 0.3 + (at in leeway.survey.factories) + (not threats.against(at))

    return sorted(among, key=appeal, reverse=True)[:most]


def _raid(leeway: Leeway, plane: Unit, target: str) -> float:
    pos, survey = leeway.pos, leeway.survey
    if not (pos.kind(plane).raids and target in survey.factories):
        return 0.0
    raid = missions(pos, plane).get(RAID)
    if not raid or raid.bar(pos, plane, target):
        return 0.0
    flak = survey.flak.get(target, 0.0)
    damage = min(MEAN_ROLL * pos.dice(plane, "raid"), pos.cash(survey.owners[target]))
    return damage * (1 - flak) - pos.kind(plane).cost * flak * survey.thrift - 0.5
