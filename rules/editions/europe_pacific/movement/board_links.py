from rules.engine.hooks import Rule


class BoardLinks(Rule):
    """The board's own data does the work. This tells players of it."""

    id = "europe-pacific.board-links"
    title = "Between the boards (J17 to J20)"
    description = (
        "The two halves of the United States border each other, as do those of Canada. Afghanistan "
        "joins Iran to India and Tsinghai, and the Red Sea joins Suez to Sea Zone 54. Aircraft fly "
        "between Tsinghai and Siberia, Turkestan or the Caucasus for 3 moves. In the non-combat "
        "move Allied ships and aircraft pass Panama for 2: between Sea Zone 5 and the U.S. east "
        "coast, or between Sea Zone 3 or 4 and the Central Atlantic."
    )
    rulings = (
        "Afghanistan is British, empty and worth nothing.",
        "The Suez Canal needs only Egypt.",
        "Links run both ways. They are not borders: nothing retreats or is placed across one.",
    )
