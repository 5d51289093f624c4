import ctypes
import subprocess
import sys
from pathlib import Path

import PySide6
import pytest

from desktop import system_libraries
from desktop.system_libraries import missing_libraries_message

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere Qt brings all it needs")


def uninstall(monkeypatch: pytest.MonkeyPatch, *absent: str) -> None:
    def load(name: str) -> None:
        if name in absent or Path(name).is_absolute():
            raise OSError(f"{absent[0]}: cannot open shared object file: No such file or directory")

    monkeypatch.setattr(ctypes, "CDLL", load)


@pytest.mark.parametrize("plugin", ["offscreen", "no-such-plugin"])
def test_nothing_is_said_when_qt_loads(plugin: str) -> None:
    assert missing_libraries_message(plugin) is None


def test_every_missing_package_is_named_at_once(monkeypatch: pytest.MonkeyPatch) -> None:
    uninstall(monkeypatch, "libEGL.so.1", "libxcb-cursor.so.0", "libwayland-client.so.0")
    libraries, debian, fedora = str(missing_libraries_message("xcb")).splitlines()
    assert libraries.endswith(": libEGL.so.1, libxcb-cursor.so.0")
    assert debian.endswith("apt install libegl1 libxcb-cursor0")
    assert fedora.endswith("dnf install libglvnd-egl xcb-util-cursor")


def test_the_real_loader_s_complaint_becomes_a_message(tmp_path: Path) -> None:
    # A copy of Qt's plugin that asks for a library no system has.
    plugin = "Qt/plugins/platforms/libqoffscreen.so"
    real, copy = Path(PySide6.__file__).parent, tmp_path / "PySide6"
    (copy / plugin).parent.mkdir(parents=True)
    (copy / plugin).write_bytes((real / plugin).read_bytes().replace(b"libGL.so", b"libZZ.so"))
    (copy / "Qt/lib").symlink_to(real / "Qt/lib")
    (copy / "__init__.py").write_text("raise ImportError('Qt must not be imported')")
    result = subprocess.run(
        [sys.executable, "-P", system_libraries.__file__, "offscreen"],
        env={"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 1
    assert result.stderr.startswith("Bridgehead needs the system library libZZ.so.1.")
