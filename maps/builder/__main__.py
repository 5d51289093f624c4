"""python -m maps.builder BOARD [--atlas DIR]"""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import click
import msgspec

from maps.builder import relief
from maps.builder.drawing import read_drawing
from maps.builder.garrisons import read_garrisons
from maps.builder.lines import trace_lines
from maps.builder.outlines import crop_shapes, draw_shapes
from maps.builder.plots import BANDS, lay_out
from maps.builder.raster import Raster, Sides
from maps.builder.sea import LeakError
from maps.geometry import mismatches
from maps.layout import RELIEF_STEP
from maps.shapes import load_shapes
from maps.topology import BOARDS, load_board


def _write_json(path: Path, value: object) -> None:
    path.write_bytes(msgspec.json.encode(value) + b"\n")


@click.command()
@click.argument("board_id", type=click.Choice(sorted(path.name for path in BOARDS.iterdir())))
@click.option(
    "--atlas",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="The unpacked world-atlas package. With it, the shapes are redrawn too.",
)
def main(board_id: str, atlas: Path | None) -> None:
    """Rebuild a board's lines, shading and layout."""
    folder = BOARDS / board_id
    board, (drawing, view) = load_board(board_id), read_drawing(board_id)
    try:
        if view:
            shapes = crop_shapes(board, view, load_shapes(view.view_of))
        else:
            shapes = draw_shapes(board, drawing, atlas) if atlas else load_shapes(board_id)
    except (LeakError, FileNotFoundError) as error:
        raise click.ClickException(str(error)) from error
    if problems := list(mismatches(board, shapes, drawing.shortest_border)):
        raise click.ClickException("\n".join(["The shapes do not match the board.", *problems]))

    raster = Raster(shapes)
    _write_json(folder / "shapes.geojson", shapes)
    _write_json(folder / "lines.json", trace_lines(shapes, {} if view else drawing.links))
    glow, shade = relief.reliefs(Sides(shapes), RELIEF_STEP, effort=9)
    (folder / "glow.png").write_bytes(glow)
    (folder / "shade.png").write_bytes(shade)
    lay = partial(lay_out, board, drawing, raster, garrisons=read_garrisons(board_id))
    with ProcessPoolExecutor() as pool:
        _write_json(folder / "layout.json", list(pool.map(lay, BANDS)))
    click.echo(f"Rebuilt {folder}")


if __name__ == "__main__":
    main()
