"""The editions that the window can show."""

from desktop.controller.settings import stored
from maps.topology import BOARDS
from rules.editions import TITLES


def editions() -> dict[str, str]:
    """Their titles, by the name of their set-up. One whose map has not been built is left out."""
    return {id: title for id, title in TITLES.items() if (BOARDS / id / "layout.json").exists()}


def last_edition() -> str:
    """The one played last, on which the start screen opens."""
    id = str(stored().value("edition", "")).strip().lower()
    return id if id in editions() else "classic"


def remember_edition(id: str) -> None:
    stored().setValue("edition", id)
