"""Installing Python rules into a temporary folder, laid out as pip would leave them."""

import re
import sys
import tomllib
from contextlib import contextmanager
from pathlib import Path

from rules.optional import plugins

GUIDE = (Path(__file__).parents[1] / "docs" / "writing-rules.md").read_text(encoding="utf-8")
CODE, PROJECT = (re.search(rf"(?s)```{kind}\n(.*?)```", GUIDE)[1] for kind in ("python", "toml"))


def install(folder, code=CODE, name="winter"):
    """The guide's package, under another name if one is given."""
    project = tomllib.loads(PROJECT.replace("winter", name))["project"]
    facts = folder / f"{project['name'].replace('-', '_')}-{project['version']}.dist-info"
    facts.mkdir(parents=True)
    about = f"Metadata-Version: 2.1\nName: {project['name']}\nVersion: {project['version']}\n"
    (facts / "METADATA").write_text(about)
    ((group, points),) = project["entry-points"].items()
    lines = [f"[{group}]", *(f"{id} = {target}" for id, target in points.items())]
    (facts / "entry_points.txt").write_text("\n".join(lines))
    (folder / f"{name}.py").write_text(code)


@contextmanager
def on_the_path(folder):
    def forget():
        plugins.installed.cache_clear()
        plugins.loaded.cache_clear()
        for module in folder.glob("*.py"):
            sys.modules.pop(module.stem, None)

    sys.path.insert(0, str(folder))
    forget()
    try:
        yield
    finally:
        sys.path.remove(str(folder))
        forget()
