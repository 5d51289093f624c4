"""The house rules ticked for the next game."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from maps.topology import Board
from rules.editions import TITLES
from rules.engine.hooks import Rule
from rules.engine.words import counted, listed
from rules.files.chosen_rules import own_data
from rules.optional.catalogue import (
    Choices,
    Own,
    changed_options,
    choices_of,
    choose,
    rule_named,
    why_they_clash,
    with_needs,
)
from rules.optional.offering import why_not
from rules.optional.packs import TERMS, rule_ids

Clash = tuple[str, str, str]  # a rule, a ticked rule, and why
MOST_NAMED = 4  # more rules than this are only counted


class _Ticked(NamedTuple):
    choices: Choices
    brought: Own  # the rule files that came inside a preset or a set-up
    terms: list[Rule]  # a set-up's own, which have no tick box


class RuleChoice(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.news = ""  # what the last change did
        self.surprising = False  # whether it did more, or less, than was asked
        self.local: Own = {}  # the player's rule files and plugins, once the picker has read them
        self.edition = "classic"
        self.board: Board | None = None  # a player's own, which may lack what a rule needs
        self._lacks: dict[type[Rule], str | None] = {}
        self.aside: Choices = {}  # ticked for another edition, and waiting for one that they fit
        self._now = _Ticked({}, {}, [])
        self._past: list[_Ticked] = []

    @property
    def choices(self) -> Choices:
        return self._now.choices

    @property
    def own(self) -> Own:
        """A copy that came with a preset or a set-up wins over the player's."""
        return {**self.local, **self._now.brought}

    def rule(self, id: str) -> type[Rule]:
        return rule_named(id, self.own)

    def rules(self) -> list[Rule]:
        """With the terms, less what they say of units that are no longer in the game."""
        rules = choose(self.choices, self.own, self.edition)
        if not self._now.terms:
            return rules
        from rules.optional.own import terms_under

        return rules + terms_under(rules, self._now.terms, self.edition)

    def with_needs(self, id: str) -> list[str]:
        return with_needs([id], self.own, self.edition)

    def why_not(self, id: str) -> str | None:
        return self._why_not(self.rule(id))

    def _why_not(self, rule: type[Rule]) -> str | None:
        if (why := why_not(rule, self.edition)) or not self.board or rule.id in self.choices:
            return why
        if rule not in self._lacks:
            from rules.optional.fit import lacks  # kept off the start-up path

            needed = map(
                self.rule, with_needs([rule.id], {**self.own, rule.id: rule}, self.edition)
            )
            found = (lack for each in needed for lack in lacks(each, self.edition, self.board))
            self._lacks[rule] = next((f"This board {lack}." for lack in found), None)
        return self._lacks[rule]

    def set_edition(self, edition: str) -> None:
        self.edition, wanted = edition, self.choices | self.aside
        self.aside, self._now = {}, self._now._replace(choices={})
        for id in [id for id in wanted if id in rule_ids() or id in self.own]:
            if self.why_not(id) or self.clashes(id):
                self.aside[id] = wanted[id]
            else:
                needed: Choices = {need: {} for need in self.with_needs(id)}
                self._now = self._now._replace(choices=needed | self.choices | {id: wanted[id]})
        self._past.clear()
        self._change(self._now, "", self.aside_text(), merge=True)

    def aside_text(self) -> str:
        if not self.aside:
            return ""
        return f"Set aside for {TITLES[self.edition]}: {self.titles(self.aside)}."

    def fitting(self, rules: Iterable[Rule]) -> list[Rule]:
        """Those of a preset's that this edition and board offer."""
        return [rule for rule in rules if not self._why_not(type(rule))]

    def _offered(self, rules: Iterable[Rule]) -> tuple[_Ticked, str]:
        """With a sentence on those that are not."""
        whole = _ticked(rules := list(rules))
        part = _ticked(self.fitting(rules))
        count = counted(len(whole.choices) - len(part.choices), "rule")
        where = "this board" if self.board else TITLES[self.edition]
        left_out = f" Left out {count} that {where} does not offer."
        return part, left_out * (whole.choices != part.choices)

    def take(self, rules: Iterable[Rule], edition: str, board: Board | None = None) -> None:
        """Start afresh from these."""
        if board is not self.board:
            self.board, self._lacks = board if board and board.own else None, {}
        self.edition, self.aside = edition, {}
        self._past.clear()
        self._change(_ticked(rules), "", merge=True)

    def titles(self, ids: Iterable[str]) -> str:
        found = [f"“{self.rule(id).title}”" for id in ids]
        return listed(found) if len(found) <= MOST_NAMED else counted(len(found), "rule")

    def clash_text(self, clashes: Iterable[Clash]) -> str:
        lines = (f"{self.titles([a])} clashes with {self.titles([b])}. {w}" for a, b, w in clashes)
        return "\n".join(lines)

    def _change(
        self, to: _Ticked | Choices, news: str, also: str = "", merge: bool = False
    ) -> None:
        new = to if isinstance(to, _Ticked) else self._now._replace(choices=to)
        if new != self._now and not merge:
            self._past.append(self._now)
        self._now = new
        self.news, self.surprising = f"{news} {also}".strip(), bool(also)
        self.changed.emit()

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    def undo(self) -> None:
        self._change(self._past.pop(), "The last change is undone.", merge=True)

    def load(self, title: str, rules: Iterable[Rule]) -> None:
        """A preset, in place of all that is ticked. Terms belong to the set-up, and stay."""
        (new, unfit), self.aside = self._offered(rules), {}
        gone = [id for id in self.choices if id not in new.choices]
        also = f"That switched off {self.titles(gone)}." if gone else ""
        also += " Use + to add a preset instead." if gone and new.choices else ""
        self._change(
            new._replace(terms=self._now.terms), f"Chose “{title}”.", (also + unfit).strip()
        )

    def add(self, title: str, rules: Iterable[Rule]) -> None:
        """A preset, on top. Ticked rules win a clash, and keep the options that were changed."""
        (new, unfit), before = self._offered(rules), self._now
        unticked = {id: rule for id, rule in new.brought.items() if id not in self.choices}
        self._now = now = before._replace(brought={**before.brought, **unticked})
        clashes = list(dict.fromkeys(clash for id in new.choices for clash in self.clashes(id)))
        fitting = {
            id: {o.id: values[o.id] for o in self.rule(id).options if self._fits(id, new)}
            | changed_options(id, self.choices.get(id, {}), self.own)
            for id, values in new.choices.items()
            if not self.clashes(id)
        }
        news = f"Added {counted(len(fitting.keys() - self.choices.keys()), 'rule')} of “{title}”."
        left_out = self.titles(id for id in new.choices if id not in fitting)
        also = f"Left out {left_out}.\n{self.clash_text(clashes)}" if clashes else ""
        self._now = before
        self._change(now._replace(choices=self.choices | fitting), news, (also + unfit).strip())

    def _fits(self, id: str, preset: _Ticked) -> bool:
        """A preset's options may be for another version of a rule file."""
        return id not in preset.brought or own_data(preset.brought[id]) == own_data(self.rule(id))

    def restock(self, local: Own, touched: str = "", news: str = "") -> None:
        """The player's rules have been read again. One that was just written is ticked."""
        brought = {id: rule for id, rule in self._now.brought.items() if id != touched}
        stale = {
            id
            for id, rule in self.local.items()
            if id not in brought and (id not in local or own_data(local[id]) != own_data(rule))
        }
        self.local = local
        self._now = self._now._replace(choices=self._without({touched, *stale}), brought=brought)
        if stale or touched:
            self._past.clear()  # it may name what is gone
        also = self.clash_text(self.clashes(touched)) if touched in local else ""
        also = (touched in local and self.why_not(touched)) or also
        if touched in local and not also:
            self._now = self._now._replace(
                choices={id: {} for id in self.with_needs(touched)} | self.choices
            )
        self._change(self._now, news or self.news, also and f"It is not ticked: {also}")

    def bring(self, rule: type[Rule], news: str) -> None:
        """A rule that only this set-up's board can read: it lives in the set-up, and is ticked."""
        self._now = self._now._replace(choices=self._without({rule.id}))
        self._now = self._now._replace(brought={**self._now.brought, rule.id: rule})
        self._past.clear()
        if clashes := self.clashes(rule.id):
            self._change(self._now, news, f"It is not ticked: {self.clash_text(clashes)}")
        else:
            self._change(
                {id: {} for id in self.with_needs(rule.id)} | self.choices, news, merge=True
            )

    def clashes(self, id: str) -> list[Clash]:
        """What stands against ticking a rule, or one that it needs."""
        own = self.own
        pairs = ((new, old) for new in self.with_needs(id) for old in self.choices)
        return [(new, old, why) for new, old in pairs if (why := why_they_clash(new, old, own))]

    def needing(self, id: str) -> list[str]:
        return [other for other in self.choices if id in self.with_needs(other)[1:]]

    def tick(self, id: str) -> None:
        """With the rules that it needs, and in place of any that clash."""
        going = {each for _, rival, _ in self.clashes(id) for each in (rival, *self.needing(rival))}
        needed = [need for need in self.with_needs(id)[1:] if need not in self.choices]
        also = [f"It needs {self.titles(needed)}, now on too."] if needed else []
        also += [f"That switched off {self.titles(sorted(going))}."] if going else []
        choices: Choices = {each: {} for each in (id, *needed)}
        news = f"Switched on {self.titles([id])}."
        self._change(choices | self._without(going), news, " ".join(also))

    def untick(self, id: str) -> None:
        """With the rules that need it."""
        needing = self.needing(id)
        also = f"{self.titles(needing)} can't be played without it, and went off too."
        news = f"Switched off {self.titles([id])}."
        self._change(self._without({id, *needing}), news, also if needing else "")

    def _without(self, going: set[str]) -> Choices:
        return {id: values for id, values in self.choices.items() if id not in going}

    def set_option(self, id: str, option: str, value: int) -> None:
        """A run of changes to one option is undone as one."""
        name = next(each.label for each in self.rule(id).options if each.id == option)
        news = f"Changed “{name}” in {self.titles([id])}."
        choices = self.choices | {id: self.choices[id] | {option: value}}
        self._change(choices, news, merge=news == self.news)


def _ticked(rules: Iterable[Rule]) -> _Ticked:
    rules = list(rules)
    house = [rule for rule in rules if rule.id != TERMS]
    brought = {rule.id: type(rule) for rule in house if own_data(rule)}
    return _Ticked(choices_of(house), brought, [rule for rule in rules if rule.id == TERMS])
