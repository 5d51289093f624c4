"""The house rules ticked for the next game."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal

from rules.engine.words import counted, listed
from rules.optional.catalogue import (
    Choices,
    changed_options,
    rule_named,
    why_they_clash,
    with_needs,
)

Clash = tuple[str, str, str]  # a rule, a ticked rule, and why
MOST_NAMED = 4  # more rules than this are only counted


def titles(ids: Iterable[str]) -> str:
    found = [f"“{rule_named(id).title}”" for id in ids]
    return listed(found) if len(found) <= MOST_NAMED else counted(len(found), "rule")


def clash_text(clashes: Iterable[Clash]) -> str:
    return "\n".join(f"{titles([a])} clashes with {titles([b])}. {why}" for a, b, why in clashes)


class RuleChoice(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.choices: Choices = {}
        self.news = ""  # what the last change did
        self.surprising = False  # whether it did more, or less, than was asked
        self._past: list[Choices] = []

    def _change(self, choices: Choices, news: str, also: str = "", merge: bool = False) -> None:
        if choices != self.choices and not merge:
            self._past.append(self.choices)
        self.choices = {id: dict(values) for id, values in choices.items()}
        self.news, self.surprising = f"{news} {also}".strip(), bool(also)
        self.changed.emit()

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    def undo(self) -> None:
        self._change(self._past.pop(), "The last change is undone.", merge=True)

    def load(self, title: str, choices: Choices) -> None:
        """A preset, in place of all that is ticked."""
        gone = [id for id in self.choices if id not in choices]
        also = f"That switched off {titles(gone)}." if gone else ""
        also += " Use + to add a preset instead." if gone and choices else ""
        self._change(choices, f"Chose “{title}”.", also)

    def add(self, title: str, choices: Choices) -> None:
        """A preset, on top. Ticked rules win a clash, and keep the options that were changed."""
        clashes = list(dict.fromkeys(clash for id in choices for clash in self.clashes(id)))
        fitting = {
            id: values | changed_options(id, self.choices.get(id, {}))
            for id, values in choices.items()
            if not self.clashes(id)
        }
        news = f"Added {counted(len(fitting.keys() - self.choices.keys()), 'rule')} of “{title}”."
        left_out = titles(id for id in choices if id not in fitting)
        also = f"Left out {left_out}.\n{clash_text(clashes)}" if clashes else ""
        self._change(self.choices | fitting, news, also)

    def clashes(self, id: str) -> list[Clash]:
        """What stands against ticking a rule, or one that it needs."""
        pairs = ((new, old) for new in with_needs([id]) for old in self.choices)
        return [(new, old, why) for new, old in pairs if (why := why_they_clash(new, old))]

    def needing(self, id: str) -> list[str]:
        return [other for other in self.choices if id in with_needs([other])[1:]]

    def tick(self, id: str) -> None:
        """With the rules that it needs, and in place of any that clash."""
        going = {each for _, rival, _ in self.clashes(id) for each in (rival, *self.needing(rival))}
        needed = [need for need in with_needs([id])[1:] if need not in self.choices]
        also = [f"It needs {titles(needed)}, now on too."] if needed else []
        also += [f"That switched off {titles(sorted(going))}."] if going else []
        choices: Choices = {each: {} for each in (id, *needed)}
        self._change(choices | self._without(going), f"Switched on {titles([id])}.", " ".join(also))

    def untick(self, id: str) -> None:
        """With the rules that need it."""
        needing = self.needing(id)
        also = f"{titles(needing)} can't be played without it, and went off too." if needing else ""
        self._change(self._without({id, *needing}), f"Switched off {titles([id])}.", also)

    def _without(self, going: set[str]) -> Choices:
        return {id: values for id, values in self.choices.items() if id not in going}

    def set_option(self, id: str, option: str, value: int) -> None:
        """A run of changes to one option is undone as one."""
        name = next(each.label for each in rule_named(id).options if each.id == option)
        news = f"Changed “{name}” in {titles([id])}."
        choices = self.choices | {id: self.choices[id] | {option: value}}
        self._change(choices, news, merge=news == self.news)
