import pytest

from tests.desktop.draughtsman import Draughtsman


@pytest.fixture
def draughtsman(sit_down):
    """Opens the window, and the designer on `start` if one is named."""
    windows = []

    def open_window(start=None, setup=None):
        windows.append(sit_down(setup).window)
        hand = Draughtsman(windows[-1])
        if start:
            hand.begin(start)
        return hand

    yield open_window
    for window in windows:
        window.studio.drop_all()
        window.close()
