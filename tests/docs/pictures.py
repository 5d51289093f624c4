"""The manual's pictures, taken of the real window: `python -m tests.docs.pictures [FOLDER]`."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import numpy as np
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtGui import QImage, qRgb
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from scipy.cluster.vq import kmeans2, vq

from desktop import theme
from desktop.window import MainWindow
from rules.files.setups import read_setup
from rules.files.sources import open_source
from tests.desktop.draughtsman import Draughtsman
from tests.desktop.player import Player

DOCS = Path(__file__).parents[2] / "docs"
SIZE = 1600, 900
COLOURS = 256

ATTACKS = """
base: classic
turn: germany
phase: combat-move
play:
  - move: {units: {submarine: 1}, path: West Spain SZ > North Sea}
  - move: {units: {submarine: 1}, path: Baltic SZ > North Sea}
  - move: {units: {fighter: 1}, path: Western Europe > North Sea}
  - move: {units: {infantry: 3, armor: 2, fighter: 1}, path: Ukraine > Caucasus}
  - move: {units: {infantry: 3, armor: 1}, path: Finland-Norway > Karelia}
"""


def attacks(window):
    """In mid-drag, with the odds on the arrow."""
    window.play(read_setup(ATTACKS))
    player = Player(window)
    player.view.zoom_to(["united-kingdom", "finland-norway", "caucasus", "southern-europe"])
    rest(window)
    player.lift(player.counter("eastern-europe", "infantry"))
    player.hover(player.space("karelia"))


def picker(window):
    player = Player(window)
    player.press("House rules")
    player.press("Tacit")


def designer(window):
    hand = Draughtsman(window)
    window.studio.open("sea-lion")
    hand.wait()
    hand.view.zoom_to(["united-kingdom", "finland-norway", "southern-europe"])
    rest(window)
    hand.click(hand.space("western-europe"))


def joined(window):
    window.play(read_setup("base: europe-pacific\nround: 2\nphase: combat-move"))
    window.sheets.close()
    Player(window).press("See the whole world")


def skerries(window):
    window.play(open_source(DOCS / "skerries"))
    window.sheets.close()
    Player(window).press("See the whole world")


SCENES = {
    "screenshot.png": attacks,
    "pictures/picker.png": picker,
    "pictures/designer.png": designer,
    "pictures/joined.png": joined,
    "pictures/skerries.png": skerries,
}


def rest(window):
    """Until the odds have come, and nothing is moving."""
    while True:
        loop = QEventLoop()
        QTimer.singleShot(600, loop.quit)
        loop.exec()
        if not window.table.worker.busy:
            break
    (window.designer or window.table).view.settle()


def with_palette(image):
    """A third of the size on disk. Qt's own palette would change the powers' colours."""
    image = image.convertToFormat(QImage.Format.Format_RGBX8888)
    pixels = np.frombuffer(image.constBits(), np.uint8).reshape(-1, 4)[:, :3].astype(np.float32)
    rare = np.unique(pixels[::3] // 6 * 6 + 3, axis=0)  # or small emblems would lose their hue
    sample = np.concatenate([pixels[::199], rare])
    palette, _ = kmeans2(sample, COLOURS, minit="++", rng=1)
    data = vq(pixels, palette)[0].astype(np.uint8).tobytes()
    made = QImage(data, *image.size().toTuple(), image.width(), QImage.Format.Format_Indexed8)
    made.setColorTable([qRgb(*map(round, colour)) for colour in palette.tolist()])
    return made.copy()


def take(scene, path):
    window = MainWindow()
    window.resize(*SIZE)
    window.show()
    QTest.qWaitForWindowExposed(window)
    scene(window)
    rest(window)
    path.parent.mkdir(parents=True, exist_ok=True)
    assert with_palette(window.grab().toImage()).save(str(path), quality=0)
    window.close()


@click.command()
@click.argument("folder", default=DOCS, type=click.Path(file_okay=False, path_type=Path))
def main(folder):
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = QApplication([])
    theme.dress(app)
    for name, scene in SCENES.items():
        with TemporaryDirectory() as home:
            os.environ["BRIDGEHEAD_HOME"] = home
            take(scene, folder / name)
        click.echo(f"Wrote {folder / name}")


if __name__ == "__main__":
    main()
