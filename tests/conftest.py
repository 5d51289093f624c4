import os

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture(autouse=True)
def private_folders(tmp_path, monkeypatch):
    """No test touches the player's own autosaves or settings."""
    monkeypatch.setenv("BRIDGEHEAD_HOME", str(tmp_path / "home"))
