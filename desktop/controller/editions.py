"""The editions that the window can show."""

from maps.topology import BOARDS
from rules.editions import EDITIONS


def editions() -> dict[str, str]:
    """Their titles, by the name of their set-up. One whose map has not been built is left out."""
    built = (id for id in EDITIONS if (BOARDS / id / "layout.json").exists())
    return {id: id.title().replace("-", " + ") for id in built}
