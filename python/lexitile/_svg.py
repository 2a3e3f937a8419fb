"""The shapes that every game's pictures are made of."""

from collections.abc import Iterable

PITCH = 64
"""From the centre of one cell to the next."""

FELT, INK, CHALK = "#1f4a3d", "#22262e", "#f4f1e8"
TILE = ("#f3d9a4", "#bd9a58")

# Importing `html` for these would slow the start of every program.
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;"})
_SIDE = 56
_MARGIN = 10


def centre(row: int, col: int) -> tuple[int, int]:
    return _MARGIN + col * PITCH + PITCH // 2, _MARGIN + row * PITCH + PITCH // 2


def piece(x: int, y: int, colours: tuple[str, str], radius: int) -> str:
    """`colours` are those of its top and of its shaded edge."""
    top, edge = colours
    return square(x, y, _SIDE, edge, radius) + square(x, y, _SIDE, top, radius, shorter_by=4)


def square(x: int, y: int, side: int, fill: str, radius: int, shorter_by: int = 0) -> str:
    return (
        f'<rect x="{x - side // 2}" y="{y - side // 2}" width="{side}" '
        f'height="{side - shorter_by}" rx="{radius}" fill="{fill}"/>'
    )


def text(x: int, y: int, words: str, size: int, fill: str, anchor: str = "middle") -> str:
    # Not every viewer knows dominant-baseline, so capitals are centred by their usual height.
    baseline = y + round(size * 0.36)
    return (
        f'<text x="{x}" y="{baseline}" font-size="{size}" text-anchor="{anchor}" fill="{fill}">'
        f"{escaped(words)}</text>"
    )


def escaped(words: str) -> str:
    # XML has no way to write most control characters, not even as entities.
    return "".join(char if char.isprintable() else "\ufffd" for char in words).translate(_ENTITIES)


def picture(title: str, width: int, height: int, ground: str, shapes: Iterable[str]) -> str:
    width, height = width + 2 * _MARGIN, height + 2 * _MARGIN
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img" font-weight="bold" '
        'font-family="Helvetica, Arial, DejaVu Sans, sans-serif">',
        f"<title>{escaped(title)}</title>",
        f'<rect width="{width}" height="{height}" rx="14" fill="{ground}"/>',
        *shapes,
        "</svg>\n",
    ]
    # Character references keep the picture right in whatever encoding it is saved.
    return "\n".join(lines).encode("ascii", "xmlcharrefreplace").decode()
