"""The Allies' initial placement on both boards (J49a)."""

from rules.editions.europe_pacific.turn.initial_placement import BothBoards


class PacificPlacement(BothBoards):
    id = "joined.pacific-placement"
    title = "Pacific placement"
    description = "The Allies may spend their initial placement on the Pacific board too."
    rulings = ("They may upgrade ships there as well. China gets no share.",)
    needs = ("joined.advanced",)
