"""The screen that the benchmarks draw on."""

import shutil
import subprocess
from contextlib import contextmanager


@contextmanager
def screen():
    """A 1920x1080 screen with no GPU: Xvfb's if it is installed, else Qt's offscreen one."""
    if not shutil.which("Xvfb"):
        yield {"QT_QPA_PLATFORM": "offscreen"}
        return
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield {"QT_QPA_PLATFORM": "xcb", "DISPLAY": f":{int(server.stdout.readline())}"}
        finally:
            server.terminate()
