"""One raid in the side panel: who flies, what meets them, and each stage with its dice."""

from desktop import theme
from desktop.controller.counters import sample_counter, title_of
from desktop.controller.reports import Report
from desktop.panels.page import counter_icon, section
from desktop.panels.strips import dice_strip
from desktop.panels.widgets import Part, box, column, icon, label, note, row
from rules.engine.actions import Fight
from rules.engine.combat import forces
from rules.engine.combat.air_fire import in_words
from rules.engine.combat.guns import gun_aim, guns_facing
from rules.engine.events import Event, Squad
from rules.engine.position import Position
from rules.engine.words import squads


def is_raid(pos: Position, report: Report) -> bool:
    """A raid opens with planes, and nobody facing them."""
    planes = (
        squad.owner in pos.allies(report.attacker) and pos.rules.kinds[squad.kind].domain == "air"
        for squad in report.forces
    )
    return bool(report.forces) and all(planes)


def _squad_row(pos: Position, squad: Squad, lost: int = 0, detail: str = "") -> Part:
    counter = counter_icon(sample_counter(pos, squad.owner, squad.kind, squad.count - lost))
    counter.setFixedWidth(counter_icon(sample_counter(pos, squad.owner, squad.kind, 1)).width())
    counter.setEnabled(lost < squad.count)
    name = label(title_of(pos, squad.kind), 15, weight=500, wrap=False)
    toll = label(f"{lost} lost" if lost else "", 14, theme.DANGER, 600, wrap=False)
    below = [label(detail, 13, theme.MUTED)] if detail else []
    return row(counter, column(row(name, None, toll), *below, gap=0), gap=4, grow=1)


def raid_parts(pos: Position, report: Report) -> list[Part]:
    parts: list[Part] = []
    if report.outcome:
        banner = row(icon("raid", size=22), label(report.outcome, 16, theme.GOLD, 600), grow=1)
        parts.append(box(banner, "news", 10, 8))
    lost, kinds = report.squads("lost"), pos.rules.kinds
    risen = [
        Squad(*key, n)
        for key, n in report.squads("note").items()
        if key[0] not in pos.allies(report.attacker)
    ]
    groups = {
        "Bombers": [squad for squad in report.forces if kinds[squad.kind].raids],
        "Escorts": [squad for squad in report.forces if not kinds[squad.kind].raids],
        "Interceptors": risen,
    }
    for name, group in groups.items():
        rows = [_squad_row(pos, s, min(lost[s.owner, s.kind], s.count)) for s in group]
        parts += section(name, rows)
    stages = [part for event in report.rounds[0] for part in _stage(event)]
    return parts + section("The raid", [column(*stages, gap=3)] if stages else [])


def _stage(event: Event) -> list[Part]:
    if event.kind == "fired":
        return [3, label(event.text, 14, weight=500), *[dice_strip(event.dice)][: len(event.dice)]]
    if event.kind == "note" and event.units:  # the rows above show who has risen
        return []
    return [label(event.text, 14, theme.DANGER) if event.kind == "lost" else note(event.text)]


def flak(pos: Position, fight: Fight) -> list[Part]:
    """The guns that await a raid, with their odds."""
    plane = forces.attackers(pos, fight)[0]
    guns = guns_facing(pos, plane.owner, fight.space, raid=True)
    aims = {gun.owner: in_words(gun_aim(pos, gun, plane)) for gun in guns}
    rows = [
        _squad_row(pos, s, detail=f"One shot at each plane; {aims[s.owner]}") for s in squads(guns)
    ]
    return section("AA fire", rows or [note("No gun guards the target.")])
