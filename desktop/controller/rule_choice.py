"""The house rules ticked for the next game."""

from PySide6.QtCore import QObject, Signal

from rules.optional.catalogue import Choices, why_they_clash, with_needs


class RuleChoice(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.choices: Choices = {}

    def load(self, choices: Choices) -> None:
        self.choices = {id: dict(values) for id, values in choices.items()}
        self.changed.emit()

    def clashes(self, id: str) -> list[tuple[str, str, str]]:
        """What stands against ticking a rule: it or one it needs, a ticked rule, and why."""
        pairs = ((new, old) for new in with_needs([id]) for old in self.choices)
        return [(new, old, why) for new, old in pairs if (why := why_they_clash(new, old))]

    def needing(self, id: str) -> list[str]:
        return [other for other in self.choices if id in with_needs([other])[1:]]

    def tick(self, id: str) -> None:
        """With the rules that it needs, and in place of any that clash."""
        for _, rival, _ in self.clashes(id):
            self.untick(rival)
        self.load({need: {} for need in with_needs([id])} | self.choices)

    def untick(self, id: str) -> None:
        """With the rules that need it."""
        going = {id, *self.needing(id)}
        self.load({other: v for other, v in self.choices.items() if other not in going})

    def set_option(self, id: str, option: str, value: int) -> None:
        self.load(self.choices | {id: self.choices[id] | {option: value}})
