"""One battle in the side panel: both sides, their dice and losses, and what has happened."""

from collections import Counter

from desktop import theme
from desktop.controller.counters import sample_counter, title_of
from desktop.controller.reports import Report, worth
from desktop.panels.page import counter_icon, section
from desktop.panels.strips import dice_strip
from desktop.panels.widgets import Part, box, column, heading, icon, label, note, row
from rules.engine.actions import Fight
from rules.engine.combat import forces
from rules.engine.combat.guns import gun_against
from rules.engine.events import Squad
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.engine.words import counted, squads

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
    present = sorted(report.forces, key=lambda squad: (squad.owner, order.index(squad.kind)))
    fighting = any(squad.owner != report.attacker for squad in present)
    for name, attacking in (("Attacking", True), ("Defending", False)):
        if side := [squad for squad in present if (squad.owner == report.attacker) == attacking]:
            parts += [2, _side_heading(pos, report, name, side[0].owner)]
            parts += [_squad_row(pos, report, squad, fighting) for squad in side]
    return parts


def _side_heading(pos: Position, report: Report, name: str, power: str) -> Part:
    lost = report.squads("lost").items()
    value = worth(pos, [Squad(*key, count) for key, count in lost if key[0] in pos.allies(power)])
    return row(heading(name), None, note(f"lost {counted(value, 'IPC')}" if value else "", False))


def _squad_row(pos: Position, report: Report, squad: Squad, fighting: bool) -> Part:
    key, battle = (squad.owner, squad.kind), pos.state.battle
    lost, left = min(report.squads("lost")[key], squad.count), report.squads("withdrew")[key]
    doomed = pos.find(battle.doomed) if battle and not report.outcome else []
    hit = Counter((unit.owner, unit.kind) for unit in doomed)[key]
    number = pos.hits_on(
        Unit("", squad.kind, squad.owner, report.space),
        "attack" if squad.owner == report.attacker else "defend",
    )
    facts = [f"{n} {word}" for n, word in ((lost, "lost"), (hit, "hit"), (left, "left")) if n]
    skill = (f"hits on {number}" if number else "never fires") if fighting else ""
    name = row(
        label(title_of(pos, squad.kind), 15, theme.TEXT, 500, wrap=False),
        label(skill, 13, theme.MUTED, wrap=False),
        None,
        label(", ".join(facts), 14, theme.DANGER, 600, wrap=False),
        gap=6,
    )
    counter = counter_icon(sample_counter(pos, squad.owner, squad.kind, squad.count - lost))
    counter.setFixedWidth(counter_icon(sample_counter(pos, squad.owner, squad.kind, 1)).width())
    counter.setEnabled(lost < squad.count)
    dice = [] if report.outcome else report.last_dice(*key)
    return row(counter, column(name, *([dice_strip(dice)] if dice else []), gap=1), gap=4, grow=1)


def story(report: Report) -> list[Part]:
    """Each round's volleys and losses, the latest round first."""
    parts: list[Part] = []
    for number, events in list(enumerate(report.rounds))[::-1][:MOST_ROUNDS]:
        lines: list[Part] = []
        for event in events:
            lines += [note(event.text), *([dice_strip(event.dice, 18)] if event.dice else [])]
        title = f"Round {number}" if number else "Opening fire" if report.rounds[1:] else "Dice"
        parts += section(title, [column(*lines, gap=2)] if lines else [])
    return parts
