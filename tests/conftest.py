import gc
import os
from itertools import count

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
_HOMES = count()


def pytest_collection_finish():
    """Modules and thousands of tests last the whole run: the collector need not look at them."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def private_folders(request, tmp_path_factory, monkeypatch):
    """No test touches the player's own files. Thousands write none, and need no folder made."""
    if "tmp_path" in request.fixturenames:
        home = request.getfixturevalue("tmp_path") / "home"
    else:
        home = tmp_path_factory.getbasetemp() / f"home-{next(_HOMES)}"
    monkeypatch.setenv("BRIDGEHEAD_HOME", str(home))
