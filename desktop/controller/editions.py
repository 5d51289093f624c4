"""The editions that the window can show."""

from maps.topology import BOARDS
from rules.editions import TITLES


def editions() -> dict[str, str]:
    """Their titles, by the name of their set-up. One whose map has not been built is left out."""
    return {id: title for id, title in TITLES.items() if (BOARDS / id / "layout.json").exists()}
