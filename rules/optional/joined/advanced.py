"""The joined game's advanced rule set (J27-J48)."""

from collections.abc import Iterable

from rules.editions.europe_pacific import combat, movement, turn
from rules.engine.hooks import Rule


class Advanced(Rule):
    id = "joined.advanced"
    title = "Advanced rule set"
    description = (
        "The fuller Europe + Pacific game: units placed before play, lend-lease, factories that "
        "cost a forfeit when lost and can be switched off, budgets in India, Australia and Egypt, "
        "and further rules for landings, warships, armor and raids."
    )
    rulings = ("The budgets of India and New South Wales replace their shared 12 IPCs.",)
    replaces = ("europe-pacific.commonwealth-budget",)

    def parts(self) -> Iterable[Rule]:
        return [*turn.advanced(), *movement.advanced(), *combat.advanced()]
