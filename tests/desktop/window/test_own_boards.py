import shutil
from pathlib import Path

from PySide6.QtWidgets import QAbstractButton

from assets import palette
from desktop.designer.thumbnails import thumbnail
from rules.files.home import board_folder

EXAMPLE = Path(__file__).parents[3] / "docs" / "skerries"


def test_a_board_in_the_players_folder_is_played_from_the_start_screen(sit_down, qtbot):
    folder = shutil.copytree(EXAMPLE, board_folder() / "skerries")
    picture = thumbnail(folder / "setups" / "spring-tide.yaml", {})
    assert (picture.text("title"), picture.text("summary")) == ("Spring Tide", "7 spaces")

    p = sit_down()
    qtbot.waitUntil(
        lambda: "Play Spring Tide" in [w.accessibleName() for w in p.visible(QAbstractButton)]
    )
    p.click(p.on(p.widget("Play Spring Tide")))
    assert (palette.colours("slate").land, palette.letters("slate")) == ("#5B7FA6", "S")
    p.press("Buy no units")
    p.move("mill-vale", "infantry", "high-crag")
    assert p.units("high-crag", "amber") == {"infantry": 2}

    p.window.show_start()  # which shows Classic, in its own colours
    assert not palette.worn
    p.press("Back to the open game")
    assert palette.colours("slate").land == "#5B7FA6"


def test_many_powers_get_colours_and_letters_of_their_own():
    names = {
        f"p{n}": name for n, name in enumerate([*(f"Clan {c}" for c in "ABCDEFGHIJKLMNOP"), "Oak"])
    }
    liveries = palette.liveries(names, {}).values()
    assert [livery.letters for livery in liveries if len(livery.letters) == 1] == ["O"]
    assert (
        len({each.letters for each in liveries}) == len({each.colours for each in liveries}) == 17
    )
