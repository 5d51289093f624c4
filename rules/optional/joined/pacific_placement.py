"""The Allies' initial placement on both boards (J49a). The placement itself looks for this rule."""

from rules.engine.hooks import Rule


class PacificPlacement(Rule):
    id = "joined.pacific-placement"
    title = "Pacific placement"
    description = "The Allies may spend their initial placement on the Pacific board too."
    rulings = ("They may upgrade ships there as well. China gets no share.",)
    needs = ("joined.advanced",)
