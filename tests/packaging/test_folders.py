"""The folders are those of the XDG Base Directory Specification."""

import sys

import pytest

from desktop.controller import folders

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Linux's folders")


@pytest.fixture
def user(tmp_path, monkeypatch):
    for name in "BRIDGEHEAD_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HOME", str(tmp_path))
    return tmp_path


def test_each_thing_has_its_usual_folder(user):
    assert folders.settings_file() == user / ".config/bridgehead/settings.ini"
    assert folders.autosave_folder() == user / ".local/share/bridgehead/autosaves"
    assert folders.log_folder() == user / ".local/state/bridgehead/log"
    assert not list(user.iterdir())


def test_a_chosen_home_holds_them_all(tmp_path):
    found = folders.settings_file(), folders.autosave_folder(), folders.log_folder()
    assert found == tuple(tmp_path / "home" / n for n in ("settings.ini", "autosaves", "logs"))
