"""One battle in the side panel: both sides, their dice and losses, and what has happened."""

from collections import Counter

from desktop import theme
from desktop.controller.counters import sample_counter, title_of
from desktop.controller.reports import Report, worth
from desktop.controller.tactics import Tactics
from desktop.panels.page import counter_icon, section
from desktop.panels.strips import dice_strip, squad_strip
from desktop.panels.widgets import Part, box, column, heading, icon, label, note, row
from rules.engine.actions import Fight
from rules.engine.combat import forces
from rules.engine.combat.fire import beaches_of, sum_up
from rules.engine.combat.guns import gun_against
from rules.engine.events import Event, Squad
from rules.engine.hooks import Role
from rules.engine.position import Position
from rules.engine.state import Battle, Unit
from rules.engine.words import counted, listed, squads

MOST_ROWS = 6  # a bigger battle is shown in brief, so that both sides stay in view
_TELLING = ("note", "reduced")
MOST_ROUNDS = 12  # the log has the rest


def forecast(pos: Position, fight: Fight) -> Report:
    """A battle that has not opened yet, as a report with nothing in it."""
    units = forces.attackers(pos, fight) + forces.waiting_to_land(pos, fight)
    present = squads(units + forces.defenders(pos, fight))
    return Report(forces.title(pos, fight), fight.space, pos.on_turn(fight.power), present)


def gun_warning(pos: Position, fight: Fight) -> list[Part]:
    planes = any(pos.kind(unit).domain == "air" for unit in forces.attackers(pos, fight))
    if planes and gun_against(pos, pos.on_turn(fight.power), fight.space):
        return [note("The AA gun fires first, once at each plane.")]
    return []


def battle_parts(pos: Position, report: Report) -> list[Part]:
    parts: list[Part] = []
    if report.outcome:
        banner = row(icon("flag", size=22), label(report.outcome, 16, theme.GOLD, 600), grow=1)
        parts.append(box(banner, "news", 10, 8))
    order = list(pos.rules.kinds)
    tactics = _tactics(pos, report)
    present = sorted(_present(report), key=lambda squad: (squad.owner, order.index(squad.kind)))
    force = forces.force_of(pos, report.attacker)
    fighting = any(squad.owner not in force for squad in present)
    for name, attacking in (("Attacking", True), ("Defending", False)):
        if side := [squad for squad in present if (squad.owner in force) == attacking]:
            parts += [2, _side_heading(pos, report, name, side[0].owner)]
            powers = {squad.owner for squad in side}
            if sum(squad.count > 0 for squad in present) > MOST_ROWS:
                parts += _side_in_brief(pos, report, side) + _traits_in_brief(pos, tactics, side)
            else:
                parts += [_squad_row(pos, report, squad, fighting, tactics) for squad in side]
            parts += _aboard(pos, report, powers)
            for event in () if report.outcome else report.rounds[-1]:
                parts += _tallies(pos, event) if event.power in powers else []
    return parts + _highlights(report)


def _tactics(pos: Position, report: Report) -> Tactics | None:
    """For the battle under way or one to come. Raids and finished battles have none."""
    battle = pos.state.battle
    if report.outcome or report.burst or (battle and battle.mission):
        return None
    if battle:
        return Tactics(pos, battle, *forces.sides(pos))
    fight = Fight(report.space, report.attacker)
    if report.title != forces.title(pos, fight):
        return None
    beaches = beaches_of(pos, fight)
    attackers = forces.attackers(pos, fight) + forces.waiting_to_land(pos, fight)
    battle = Battle(report.space, report.attacker, (), (), beaches=beaches)
    return Tactics(pos, battle, attackers, forces.defenders(pos, fight))


def _reductions(report: Report) -> list[tuple[Squad, ...]]:
    """Each squad that has stepped down, with what it became."""
    return [e.units for events in report.rounds for e in events if e.kind == "reduced"]


def _present(report: Report) -> list[Squad]:
    """The forces as the battle opened, with those that have stepped down under their new kind."""
    counts = Counter({(squad.owner, squad.kind): squad.count for squad in report.forces})
    for was, now in _reductions(report):
        if (was.owner, was.kind) in counts:
            counts.update({(was.owner, was.kind): -was.count, (now.owner, now.kind): now.count})
    return [Squad(*key, count) for key, count in counts.items()]


def _traits(tactics: Tactics | None, squad: Squad) -> str:
    units = tactics.units(squad.owner, squad.kind) if tactics else []
    if not (tactics and units):
        return ""
    helped = sum(unit.id in tactics.support for unit in units)
    return " · ".join([*[f"{helped} supported"] * bool(helped), *tactics.traits(units[0])])


def _traits_in_brief(pos: Position, tactics: Tactics | None, side: list[Squad]) -> list[Part]:
    kinds: dict[str, dict[str, None]] = {}
    for squad in side:
        if text := _traits(tactics, squad):
            kinds.setdefault(text, {})[pos.rules.kinds[squad.kind].name] = None
    lines = (f"{listed(names)}: {text}" for text, names in kinds.items())
    return [label(line[0].upper() + line[1:], 12, theme.MUTED) for line in lines]


def _highlights(report: Report) -> list[Part]:
    """What the rows can't show of the round in view: picked victims, and units stepping down."""
    events = report.rounds[-1] if report.rounds[1:] and not report.outcome else []
    lines = Counter(event.text for event in events if event.kind in _TELLING)
    return [label(text + f" ×{n}" * (n > 1), 14, theme.GOLD, 500) for text, n in lines.items()]


def _side_in_brief(pos: Position, report: Report, side: list[Squad]) -> list[Part]:
    """For a big battle: who is left, then this round's dice, or the losses once it is over."""
    lost, powers = report.squads("lost"), {squad.owner for squad in side}
    left = [Squad(s.owner, s.kind, s.count - lost[s.owner, s.kind]) for s in side]
    parts: list[Part] = [squad_strip(pos, [squad for squad in left if squad.count > 0])]
    if report.outcome:
        fallen = [Squad(*key, count) for key, count in lost.items() if key[0] in powers]
        return parts + ([row(note("lost", wrap=False), squad_strip(pos, fallen))] if fallen else [])
    for event in report.rounds[-1]:
        if event.kind == "fired" and event.power in powers and not event.tallies:
            parts += [label(event.text, 14, theme.GOLD, 500), dice_strip(event.dice, 13)]
    return parts


def _aboard(pos: Position, report: Report, powers: set[str]) -> list[Part]:
    """Cargo that does not fight, but sinks with its ship."""
    if not pos.spaces[report.space].sea:
        return []
    fighting = {(squad.owner, squad.kind) for squad in report.forces}
    ships = [unit for unit in pos.units(report.space) if unit.owner in powers]
    cargo = [u for ship in ships for u in pos.cargo(ship) if (u.owner, u.kind) not in fighting]
    allies = pos.allies(next(iter(powers)))
    lost = report.squads("lost").items()
    sunk = [Squad(*key, n) for key, n in lost if key not in fighting and key[0] in allies]
    lines = (("aboard", squads(cargo)), ("lost aboard", sunk))
    return [row(note(text, wrap=False), squad_strip(pos, found)) for text, found in lines if found]


def _tallies(pos: Position, event: Event) -> list[Part]:
    """Each total with its sure hits, and the die for what was left over."""
    parts: list[Part] = []
    dice = (die for die in event.dice if not die.kind)
    for tally in event.tallies:
        text = sum_up(tally).capitalize()
        if len(event.tallies) > 1:
            text = f"{listed(pos.rules.kinds[k].plural for k in tally.kinds).capitalize()}. {text}"
        die = [dice_strip([next(dice)])] if tally.remainder else []
        for strip in die:
            strip.setFixedWidth(strip.sizeHint().height())
        parts.append(row(label(text, 14, theme.GOLD, 500), *die, gap=6, grow=0))
    return parts


def _razed(pos: Position, report: Report, kind: str) -> bool:
    """A gun or factory lost on land was no casualty of the battle."""
    return pos.rules.kinds[kind].fixture and not pos.spaces[report.space].sea


def _side_heading(pos: Position, report: Report, name: str, power: str) -> Part:
    lost = [item for item in report.squads("lost").items() if not _razed(pos, report, item[0][1])]
    value = worth(pos, [Squad(*key, count) for key, count in lost if key[0] in pos.allies(power)])
    for was, now in _reductions(report):
        value += (worth(pos, [was]) - worth(pos, [now])) * (was.owner in pos.allies(power))
    return row(heading(name), None, note(f"lost {counted(value, 'IPC')}" if value else "", False))


def _squad_row(
    pos: Position, report: Report, squad: Squad, fighting: bool, tactics: Tactics | None
) -> Part:
    key, battle = (squad.owner, squad.kind), pos.state.battle
    lost, left = min(report.squads("lost")[key], squad.count), report.squads("withdrew")[key]
    struck = {*battle.doomed, *battle.damaged} if battle and not report.outcome else set()
    here = [unit for unit in pos.units(report.space) if (unit.owner, unit.kind) == key]
    hit, damaged = sum(unit.id in struck for unit in here), sum(unit.damage > 0 for unit in here)
    role: Role = "attack" if squad.owner in pos.allies(report.attacker) else "defend"
    units = here or [Unit("", squad.kind, squad.owner, report.space)]
    numbers = sorted({pos.hits_on(unit, role) for unit in units} - {0})
    skill = "never fires"
    if tactics and numbers and (standing := tactics.units(*key)) and tactics.opposed:
        numbers, skill = sorted({tactics.needs(unit) for unit in standing} - {0}), "holds fire"
        skill = "" if tactics.opens_fire(standing[0]) else skill
    reduced = sum(was.count for was, _ in _reductions(report) if (was.owner, was.kind) == key)
    long = bool(damaged or reduced)  # too long to share the name's line
    counts = (
        (lost, "lost"),
        (reduced, "stepped down"),
        (damaged, "damaged"),
        (hit, "is hit" if hit == 1 else "are hit"),  # "2 hit", beside dice, reads as a score
        (left, "dropped out" if any(map(pos.hidden, here)) else "withdrew"),
    )
    facts = [f"{count} {word}" for count, word in counts if count]
    skill = f"hits on {listed(map(str, numbers), 'or')}" if numbers else skill
    toll = label(", ".join(facts), 14, theme.DANGER, 600, wrap=long)
    name = row(
        label(title_of(pos, squad.kind), 15, theme.TEXT, 500, wrap=False),
        label(skill if fighting else "", 13, theme.MUTED, wrap=False),
        None,
        *([] if long else [toll]),
        gap=6,
    )
    counter = counter_icon(sample_counter(pos, squad.owner, squad.kind, squad.count - lost))
    counter.setFixedWidth(counter_icon(sample_counter(pos, squad.owner, squad.kind, 1)).width())
    counter.setEnabled(lost < squad.count)
    dice = [] if report.outcome else report.last_dice(*key)
    below: list[Part] = [toll] if long else []
    below += [label(text, 12, theme.GOLD)] if (text := _traits(tactics, squad)) else []
    below += [dice_strip(dice)] if dice else []
    return row(counter, column(name, *below, gap=1), gap=4, grow=1)


def story(report: Report, latest: bool = True) -> list[Part]:
    """Each round's volleys and losses, last first. The rows above show the `latest` round too."""
    parts: list[Part] = []
    for number, events in list(enumerate(report.rounds))[::-1][not latest : MOST_ROUNDS]:
        lines: list[Part] = []
        for event in events:
            text = label(event.text, 13, theme.GOLD) if event.kind in _TELLING else note(event.text)
            lines += [text, *([dice_strip(event.dice, 18)] if event.dice else [])]
        title = (
            f"Battle round {number}" if number else "Opening fire" if report.rounds[1:] else "Dice"
        )
        parts += section(title, [column(*lines, gap=2)] if lines else [])
    return parts
