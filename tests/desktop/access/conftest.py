import pytest

from desktop import theme
from desktop.panels.strips import die_pixmap
from tests.desktop.window.conftest import dressed, sit_down  # noqa: F401


@pytest.fixture(autouse=True)
def usual_look(qapp):
    """The theme is the program's own, and would outlast the test."""
    yield
    theme.use(False, 1)
    theme.tint()
    die_pixmap.cache_clear()
