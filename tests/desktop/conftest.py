import pytest

from desktop.controller.worker import Worker

LAUNCH = Worker.launch


@pytest.fixture(scope="session", autouse=True)
def no_worker():
    """Odds stay pending, so that a window costs no process unless its test asks for `worker`."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Worker, "launch", lambda self: None)
        yield


@pytest.fixture
def worker(monkeypatch):
    monkeypatch.setattr(Worker, "launch", LAUNCH)
