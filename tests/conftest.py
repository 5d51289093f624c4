import gc
import os

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


def pytest_collection_finish():
    """Modules and thousands of tests last the whole run: the collector need not look at them."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def private_folders(tmp_path, monkeypatch):
    """No test touches the player's own autosaves or settings."""
    monkeypatch.setenv("BRIDGEHEAD_HOME", str(tmp_path / "home"))
