# PyInstaller's recipe, for all three platforms. `run.py ship bundle` runs it on the wheel.
import shutil
import subprocess
import sys
from importlib.metadata import distribution
from pathlib import Path

HERE = Path(SPECPATH)
sys.path.insert(0, SPECPATH)

import icons
import licences
from PyInstaller.utils.hooks import collect_submodules

UNUSED = [
    *("scipy", "setuptools", "pkg_resources", "numpy.testing", "numpy.f2py"),
    *("PySide6.QtDBus", "PySide6.QtNetwork", "PySide6.QtOpenGL"),
    *("ssl", "_ssl", "_hashlib", "readline", "tkinter", "unittest", "pydoc", "doctest"),
]

# Rules and editions are found by file name and imported late, so every file goes in, and every
# module is named: the analysis would not find them.
ours = distribution("bridgehead")
files = [file for file in ours.files if file.parts[0] != ".." and file.suffix != ".pyc"]
files = [file for file in files if ".dist-info" not in file.parts[0] or file.name == "METADATA"]
modules = [".".join(file.with_suffix("").parts) for file in files if file.suffix == ".py"]
modules += collect_submodules("isal")  # its parts import each other from C

found = Analysis(
    [str(HERE / "start.py")],
    datas=[(str(file.locate()), str(file.parent)) for file in files],
    hiddenimports=[name.removesuffix(".__init__") for name in modules if "__main__" not in name],
    hookspath=[str(HERE / "hooks")],
    excludes=UNUSED,
)
# Qt's translations are unused, and pip's note of where a package came from names this machine.
needless = {"translations", "direct_url.json"}
data = [entry for entry in found.datas if needless.isdisjoint(Path(entry[0]).parts)]
code = PYZ(found.pure)

texts = Path(workpath, "licences")
licences.gather([*found.pure, *found.binaries], texts)
icon = {"win32": "icon.ico", "darwin": "icon.icns"}.get(sys.platform)
icon = icon and str(icons.draw(Path(workpath, icon), 256))


def program(name, console):
    return EXE(code, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon)


programs = [program("bridgehead", console=sys.platform == "linux")]
if sys.platform == "win32":  # there, a program either always has a console or never has
    programs.insert(0, program("bridgehead-cli", console=True))
folder = COLLECT(*programs, found.binaries, data, name="bridgehead")
top = Path(DISTPATH, "bridgehead")

if sys.platform == "darwin":
    save = "bridgehead.saved-game"
    BUNDLE(
        folder,
        Tree(str(texts), prefix="licences"),
        name="Bridgehead.app",
        icon=icon,
        bundle_identifier=icons.ID,
        version=ours.version,
        info_plist={
            "LSApplicationCategoryType": "public.app-category.board-games",
            "CFBundleDocumentTypes": [{"CFBundleTypeRole": "Editor", "LSItemContentTypes": [save]}],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": save,
                    "UTTypeDescription": "Bridgehead saved game",
                    "UTTypeConformsTo": ["public.data"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["bridgehead"]},
                }
            ],
        },
    )
else:
    shutil.copytree(texts, top / "licences")
    shutil.copytree(HERE / sys.platform, top, dirs_exist_ok=True)
if sys.platform == "linux":
    icons.fill_theme(top / "share/icons/hicolor")
    # Python's own may carry 25 MB for debuggers. Stripping the wheels' libraries can break them.
    python = [*top.glob("_internal/libpython*"), *top.glob("_internal/*/lib-dynload/*")]
    subprocess.run(["strip", "--strip-debug", *python], check=True)
