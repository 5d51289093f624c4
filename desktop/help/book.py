"""The rules of the open game as text: its edition's file, its units and its house rules.

An edition's file is `rules/EDITION.md`. `## ` begins a chapter, and `- **C3.1** ` a clause that
refusals cite. A line `<!-- with: classic but C4 C1.1 -->` brings in the numbered chapters of
another file at that place, less the chapters and clauses that it names.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from desktop.controller.citations import cite
from desktop.controller.counters import title_of
from desktop.controller.figures import changes, price_change
from desktop.panels.picker.card import small_print
from desktop.panels.picker.options import option_label
from desktop.panels.picker.search import Query, Text
from rules.engine.hooks import Rule
from rules.engine.position import Position
from rules.engine.research import effect_of
from rules.engine.state import Unit

FOLDER = Path(__file__).with_name("rules")
UNWRITTEN = "## The game in brief\n\nThis edition has no rulebook here, but for what follows."
_CLAUSE = re.compile(r"- \*\*(\S+)\*\* (.*)")
_FILLER = re.compile(
    r"(?<!\S)(a|an|the|i|my|how|what|when|where|why|do|does|can|is|are|to|of|on|in|works?)\??(?!\S)",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"\b[A-Z]+\d+\.\d+")
_WITH = re.compile(r"^<!-- with: ([\w-]+)(?: but (.*))? -->$", re.MULTILINE)


class Passage(NamedTuple):
    text: str
    lead: str = ""  # a clause's number, or a rule's or unit's name
    cited_as: frozenset[str] = frozenset()
    figures: tuple[str, ...] = ()  # a row of its chapter's table


class Chapter(NamedTuple):
    title: str
    passages: list[Passage]
    cited_as: str = ""
    columns: tuple[str, ...] = ()


def _text_of(edition: str) -> str:
    path = FOLDER / f"{edition}.md"
    text = path.read_text(encoding="utf-8") if path.exists() else UNWRITTEN
    return _WITH.sub(lambda found: _borrowed(found[1], (found[2] or "").split()), text)


def _borrowed(edition: str, left_out: list[str]) -> str:
    lines, wanted = [], False
    for line in _text_of(edition).splitlines():
        if line.startswith("## "):
            wanted = line.split()[1][-1].isdigit() and line.split()[1] not in left_out
        clause = _CLAUSE.fullmatch(line)
        if wanted and not (clause and clause[1] in left_out):
            lines.append(line)
    return "\n".join(lines)


def _printed(pos: Position) -> list[Chapter]:
    chapters: list[Chapter] = []
    for line in _text_of(pos.rules.edition).splitlines():
        if line.startswith("## "):
            chapters.append(Chapter(line[3:], [], cite(pos, line.split()[1])))
        elif clause := _CLAUSE.fullmatch(line):
            cited = frozenset([cite(pos, clause[1])])
            chapters[-1].passages.append(Passage(clause[2], clause[1], cited))
        elif line and not line.startswith("# "):
            chapters[-1].passages.append(Passage(line.removeprefix("- ")))
    return chapters


def _units(pos: Position) -> Chapter:
    power = pos.state.turn[0]
    passages = [Passage(f"As they stand for {pos.power_name(power)}, under the rules in force.")]
    for id, kind in pos.rules.kinds.items():
        if kind.replaced_by:
            continue
        unit = Unit("", id, power, "")
        values = (pos.hits_on(unit, "attack"), pos.hits_on(unit, "defend"), pos.movement(unit))
        figures = (str(pos.price(power, id)), *(str(value or "–") for value in values))
        holds = " or ".join(
            " and ".join(f"{n} {_named(pos, cargo, n)}" for cargo, n in load.items())
            for load in pos.loads(unit)
        )
        gifts = {
            f"Carries {holds}": bool(holds),
            "Can blitz": kind.blitzes,
            "Can raid factories": kind.raids,
            "Bombards the shore": kind.bombards,
            "Strikes first": kind.submarine,
            "Fires only at planes": kind.gun,
            "New units enter here": kind.factory,
        }
        notes = [text for text, has in gifts.items() if has]
        notes += [*filter(None, [kind.note]), *price_change(pos, power, id), *changes(pos, unit)]
        passages.append(Passage(" · ".join(notes), title_of(pos, id), figures=figures))
    return Chapter("Units", passages, columns=("Cost", "Attack", "Defence", "Move"))


def _named(pos: Position, id: str, count: int) -> str:
    kind = pos.rules.kinds.get(id)
    return id if not kind else kind.name if count == 1 else kind.plural


def _titles(rule: Rule) -> Iterator[str]:
    """A refusal may name a mechanism that the rule brought with it."""
    yield rule.title
    for part in rule.parts():
        yield from _titles(part)


def _house_rule(rule: Rule) -> Iterator[Passage]:
    yield Passage(rule.description, rule.title, frozenset(_titles(rule)))
    values = []
    for option in rule.options:
        value = rule.option[option.id]
        shown = ("yes" if value else "no") if isinstance(option.default, bool) else value
        values.append(f"{option_label(option)}: {shown}")
    if values:
        yield Passage(" · ".join(values))
    for title, lines in small_print(rule).items():
        yield Passage(f"{title}: {' '.join(lines)}")


def book(pos: Position) -> list[Chapter]:
    first, *rest = _printed(pos)
    rules = pos.rules
    house = [passage for rule in rules.optional for passage in _house_rule(rule)]
    if house:
        house.insert(0, Passage("Where one of these differs from a numbered clause, it wins."))
    own = [
        Passage(rule.description, rule.title, frozenset(_titles(rule)))
        for rule in rules.printed
        if rule.description and not list(rule.technologies())
    ]
    known = [
        Passage(effect_of(each), each.name, frozenset([cite(pos, each.id)]))
        for each in rules.technologies.values()
    ]
    last = [Chapter("Technologies", known), Chapter("Canals, victory and more", own)]
    chapters = [first, _units(pos), Chapter("House rules in force", house), *rest, *last]
    return [chapter for chapter in chapters if chapter.passages]


def query_of(typed: str) -> Query:
    """A question is searched for by the words that matter in it."""
    return Query(_FILLER.sub("", typed)) or Query(typed)


def search(chapters: list[Chapter], typed: str) -> list[Chapter]:
    """The passages with every word, or one like it, in themselves or in their chapter's title."""
    if not (query := query_of(typed)):
        return chapters

    number = _NUMBER.search(typed.upper())

    def found(chapter: Chapter, passage: Passage) -> bool:
        if number:
            return passage.lead == number[0]
        return bool(query.score([Text(chapter.title, passage.lead, passage.text)]))

    cut = (c._replace(passages=[p for p in c.passages if found(c, p)]) for c in chapters)
    return [chapter for chapter in cut if chapter.passages]
