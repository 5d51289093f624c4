"""The folders are those of the XDG Base Directory Specification."""

import sys

import pytest

from desktop.controller import folders
from desktop.controller.settings import TEXT_SIZE

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Linux's folders")


@pytest.fixture
def user(tmp_path, monkeypatch):
    for name in "BRIDGEHEAD_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HOME", str(tmp_path))
    return tmp_path


@pytest.fixture
def earlier(user):
    file = user / ".local/share/bridgehead/settings.ini"
    file.parent.mkdir(parents=True)
    file.write_text("[General]\ntext=Large\n")
    return file


def test_each_thing_has_its_usual_folder(user):
    assert folders.settings_file() == user / ".config/bridgehead/settings.ini"
    assert folders.autosave_folder() == user / ".local/share/bridgehead/autosaves"
    assert folders.log_folder() == user / ".local/state/bridgehead/log"
    assert not list(user.iterdir())


def test_a_chosen_home_holds_them_all(tmp_path):
    found = folders.settings_file(), folders.autosave_folder(), folders.log_folder()
    assert found == tuple(tmp_path / "home" / n for n in ("settings.ini", "autosaves", "logs"))


def test_an_earlier_releases_settings_move_over(user, earlier):
    assert TEXT_SIZE.name() == "Large"
    assert "text=Large" in (user / ".config/bridgehead/settings.ini").read_text()


def test_they_never_replace_newer_ones(user, earlier):
    (user / ".config/bridgehead").mkdir(parents=True)
    (user / ".config/bridgehead/settings.ini").write_text("[General]\ntext=Largest\n")
    assert TEXT_SIZE.name() == "Largest"


def test_they_are_still_read_if_they_cannot_move(user, earlier):
    (user / ".config").write_text("not a folder")
    assert TEXT_SIZE.name() == "Large"
