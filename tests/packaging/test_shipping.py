"""What can be known of a release without building it. `run.py ship` tries the real thing."""

import configparser
import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from desktop import APP_ID
from desktop.cli import main
from rules.files import saves
from rules.files.formats import SUFFIX
from rules.files.sources import open_source

PACKAGING = Path(__file__).parents[2] / "packaging"
LINUX = PACKAGING / "bundle/linux"
ENTRY = f"applications/{APP_ID}.desktop"

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="Linux's desktop")


def entry(share):
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(share / ENTRY, "utf-8")
    return parser["Desktop Entry"]


def test_the_trial_runs_every_command():
    untried = runpy.run_path(str(PACKAGING / "trial/commands.py"))["untried"]
    help_text = CliRunner().invoke(main, ["--help"]).output
    assert untried(help_text) == set(), "add a line to packaging/trial/commands.py"
    assert untried(help_text + "  brand-new  Does more.\n") == {"brand-new"}


def test_the_desktop_files_agree_with_each_other_and_with_a_save():
    about = ElementTree.parse(LINUX / f"share/metainfo/{APP_ID}.metainfo.xml")
    kind = ElementTree.parse(LINUX / f"share/mime/packages/{APP_ID}.xml").getroot()[0]
    assert about.findtext("id") == entry(LINUX / "share")["Icon"] == APP_ID
    assert about.findtext("launchable") == Path(ENTRY).name
    assert about.findtext("provides/mediatype") == kind.get("type")
    assert entry(LINUX / "share")["MimeType"] == kind.get("type") + ";"
    assert kind.find("{*}glob").get("pattern") == "*" + SUFFIX
    magic = kind.find("{*}magic/{*}match").get("value").encode()
    assert 1 <= saves.encode(open_source("classic")).find(magic) <= 32


@on_linux
def test_the_menu_entry_is_added_and_removed(tmp_path):
    bundle, user = tmp_path / "my games", tmp_path / "A & $B 5%"
    shutil.copytree(LINUX, bundle)
    share, link = user / ".local/share", user / ".local/bin/bridgehead"
    (share / "bridgehead").mkdir(parents=True)
    (share / "bridgehead/mine.autosave").touch()

    def install(*args):
        environment = {"HOME": str(user), "PATH": os.environ["PATH"]}
        subprocess.run(["sh", bundle / "install.sh", *args], env=environment, check=True)

    install()
    install()
    assert link.readlink() == bundle / "bridgehead"
    # Escaped as the Desktop Entry Specification asks.
    program = rf"{tmp_path}/A & \\$B 5%%/.local/bin/bridgehead"
    assert entry(share)["Exec"] == f'"{program}" open --in-window %f'
    install("--remove")
    assert not link.is_symlink() and not list(share.rglob(f"{APP_ID}*"))
    assert (share / "bridgehead/mine.autosave").exists()
