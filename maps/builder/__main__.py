"""python -m maps.builder BOARD [--atlas DIR]"""

from pathlib import Path

import click
import msgspec

from maps.builder import relief
from maps.builder.drawing import read_drawing
from maps.builder.lines import trace_lines
from maps.builder.plots import BANDS, lay_out
from maps.builder.raster import Raster
from maps.geometry import mismatches
from maps.shapes import load_shapes
from maps.topology import BOARDS, load_board


def _write_json(path: Path, value: object) -> None:
    path.write_bytes(msgspec.json.encode(value) + b"\n")


@click.command()
@click.argument("board_id", type=click.Choice(sorted(path.name for path in BOARDS.iterdir())))
def main(board_id: str) -> None:
    """Rebuild a board's lines, shading and layout from its shapes."""
    folder = BOARDS / board_id
    board, drawing = load_board(board_id), read_drawing(folder / "drawing.yaml")
    shapes = load_shapes(board_id)
    if problems := list(mismatches(board, shapes, drawing.shortest_border)):
        raise click.ClickException("\n".join(["The shapes do not match the board.", *problems]))

    raster = Raster(shapes)
    _write_json(folder / "lines.json", trace_lines(shapes))
    (folder / "glow.png").write_bytes(relief.glow(raster))
    (folder / "shade.png").write_bytes(relief.shade(raster))
    _write_json(folder / "layout.json", [lay_out(board, drawing, raster, band) for band in BANDS])
    click.echo(f"Rebuilt {folder}")


if __name__ == "__main__":
    main()
