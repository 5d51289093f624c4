from rules.engine.hooks import Rule, Setting


class Finland(Rule):
    """An amendment: the negotiated peace reads its terms from here."""

    id = "max.finland"
    title = "Finland"
    description = (
        "Germany can have its negotiated peace without Finland. It needs its other original "
        "territories and any five of eight: Finland, and the seven that the peace lists."
    )
    rulings = ("Finland is the territory of Finland and Norway.",)
    options = (Setting("goals", "Goals needed, of the eight", 5, 1, 8),)
    needs = ("max.negotiated-peace",)
    territory = "finland-norway"
