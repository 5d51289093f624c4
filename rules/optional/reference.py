"""The rules' own text as data, and as the manual's page.

Run `python -m rules.optional.reference > docs/house-rules.md` after changing a rule's text.
"""

import sys
from collections.abc import Iterator
from typing import Any

from rules.editions import TITLES
from rules.engine.hooks import Rule, Setting
from rules.engine.words import listed
from rules.optional.catalogue import NONE, Own, conflicts_of, rule_named, why_they_clash
from rules.optional.offering import why_not
from rules.optional.packs import JOINED, PACKS, credit_of, rule_ids

INTRODUCTION = """# House rules

Tick these on the start screen, list them under `rules` in a [set-up](setups.md), or name them after
`--rule`. The text is in our own words. A *ruling* is our reading where the source is silent, and a
*reconstructed* figure or rule is one that the source refers to but does not give. Each rule lists
the editions in which it has a meaning. The picker, and `bridgehead rules --edition europe`, say why
it has none elsewhere.

This page is generated from the rules' plugins by `python -m rules.optional.reference`.
"""


def ids_in(pack: str) -> list[str]:
    return [id for id in rule_ids() if id.partition(".")[0] == pack]


def technology_lines(rule: Rule) -> list[str]:
    """What the rule's parts add to the research table."""
    found = (technology for part in rule.parts() for technology in part.technologies())
    return [f"{t.name}: {t.effect}" for t in found]


def shown(value: int) -> str:
    return str(value).lower()


def _option(option: Setting) -> dict[str, Any]:
    limits = {} if isinstance(option.default, bool) else {"min": option.least, "max": option.most}
    facts = {"label": option.label, "default": option.default}
    return facts | limits | {"reconstructed": option.reconstructed}


def unfit(rule: type[Rule]) -> dict[str, str]:
    """Why it is not offered, by edition."""
    return {edition: why for edition in TITLES if (why := why_not(rule, edition))}


def entries(own: Own = NONE) -> list[dict[str, Any]]:
    """What `bridgehead rules --json` prints."""
    return [
        {
            "id": rule.id,
            "title": rule.title,
            "description": rule.description,
            "credit": credit_of(rule),
            "rulings": list(rule.rulings),
            "needs": list(rule.needs),
            "conflicts": conflicts_of(rule.id, own),
            "reconstructed": rule.reconstructed,
            "editions": [id for id in TITLES if id not in unfit(rule)],
            "not_in": unfit(rule),
            "options": {option.id: _option(option) for option in rule.options},
        }
        for rule in (*map(rule_named, rule_ids()), *own.values())
    ]


def _section(id: str) -> Iterator[str]:
    rule = rule_named(id)
    credit = f", by {rule.credit}" if rule.credit else ""
    credit += ", reconstructed" * rule.reconstructed
    yield f"### {rule.title}\n\n`{id}`{credit}. {rule.description}\n"
    points = technology_lines(rule()) + [f"Ruling: {ruling}" for ruling in rule.rulings]
    points.append(f"For {listed(title for e, title in TITLES.items() if e not in unfit(rule))}.")
    if rule.needs:
        points.append(f"Needs {listed(f'`{need}`' for need in rule.needs)}.")
    points += [f"Not with `{other}`. {why_they_clash(id, other)}" for other in conflicts_of(id)]
    if points:
        yield "".join(f"- {point}\n" for point in points)
    if rule.options:
        rows = ["| Option | Sets | Default | Range |", "|-|-|-|-|"]
        for o in rule.options:
            default = shown(o.default) + " (reconstructed)" * o.reconstructed
            limits = "" if isinstance(o.default, bool) else f"{o.least} to {o.most}"
            rows.append(f"| `{o.id}` | {o.label} | {default} | {limits} |")
        yield "\n".join(rows) + "\n"


def manual() -> str:
    parts = [INTRODUCTION]
    for id, pack in PACKS.items():
        preset = f" Preset: `{id}`." if id != JOINED else ""
        parts.append(f"## {pack.title}\n\nCredit: {pack.credit}.{preset}\n")
        parts += [part for rule in ids_in(id) for part in _section(rule)]
    return "\n".join(parts)


if __name__ == "__main__":
    sys.stdout.buffer.write(manual().encode())
