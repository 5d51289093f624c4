"""What each of a power's factories may still place, and why any places nothing."""

from desktop import theme
from desktop.panels.page import section
from desktop.panels.widgets import Part, column, label, note, row
from rules.engine.factories import UNLIMITED, factories, has_factory, why_idle
from rules.engine.hooks.building import Quota
from rules.engine.output import quotas, spare_room, used
from rules.engine.position import Position
from rules.engine.purchase import purses
from rules.engine.words import listed


def _limit_row(name: str, left: int, most: int, of: str = "") -> Part:
    figures = label(f"{left} of {most} left", 14, theme.MUTED if left else theme.FAINT, wrap=False)
    top = row(label(name, 14), figures, grow=0)
    return column(top, label(of, 12, theme.MUTED), gap=0) if of else top


def _quotas(pos: Position, power: str) -> list[Quota]:
    """What each of several treasuries may place is listed with its purchases."""
    return [] if purses(pos, power) else quotas(pos, power)


def factory_facts(pos: Position, power: str, site: str) -> list[str]:
    """For the hover card."""
    if not (has_factory(pos, site) and (limit := factories(pos, power).get(site))):
        return []
    bounds = [str(limit)] if limit < UNLIMITED else []
    for quota in (quota for quota in _quotas(pos, power) if site in quota.sites):
        others = [pos.name(other) for other in quota.sites if other != site]
        shared = f", shared with {listed(others)}," if others else ""
        bounds.append(f"{quota.most} {quota.of}{shared}")
    return [f"Its factory places {bound} a turn" for bound in bounds or ["any number"]]


def factory_section(pos: Position, power: str) -> list[Part]:
    """Nothing where a rule lets units be placed without factories."""
    limits, bounds = factories(pos, power), _quotas(pos, power)
    if not all(has_factory(pos, site) for site in limits):
        return []
    rows: list[Part] = []
    for site, limit in limits.items():
        if limit < UNLIMITED:
            of = "units of any kind" if bounds else ""
            rows.append(_limit_row(pos.name(site), spare_room(pos, power, site), limit, of))
        elif not any(site in quota.sites for quota in bounds):
            rows.append(row(label(pos.name(site), 14), note("no limit", wrap=False), grow=0))
        for quota in (quota for quota in bounds if quota.sites[0] == site):
            left = quota.most - used(pos, power, quota)
            rows.append(_limit_row(listed(map(pos.name, quota.sites)), left, quota.most, quota.of))
    idle = (why_idle(pos, power, u.space) for u in pos.forces(power) if pos.kind(u).factory)
    reasons = dict.fromkeys(why.reason for why in idle if why)
    return section("Factories", rows + [label(reason, 13, theme.FAINT) for reason in reasons])
