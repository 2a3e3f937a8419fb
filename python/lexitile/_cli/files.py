"""The types of the options that name files, and the guard that no output costs another file.

`main` runs `spare_files` before every command, so an option needs only to name its type.
"""

import os
import stat
import sys
from argparse import ArgumentTypeError, Namespace
from collections.abc import Hashable
from contextlib import suppress
from typing import ClassVar

from .. import LexitileError
from .messages import flag

# Endings that promise a format. Any other, such as that of a temporary file, says nothing.
FORMATS = """
    .avif .bmp .eps .gif .heic .ico .jpeg .jpg .png .ps .svg .svgz .tif .tiff .webp
    .doc .docx .htm .html .md .odt .pdf .pptx .rtf .tex .txt .xhtml
    .csv .json .ods .tsv .xls .xlsx .xml .yaml .c .h .hex .py .rs .7z .bz2 .gz .xz .zip .zst
    .cgp .dawg .gcg .klv .klv2 .kwg .leaves .lxd .save
"""


class MisnamedError(LexitileError, ArgumentTypeError):
    """The parser reports it, and so does a game that was given the name later."""


class Input(str):
    """A file that a command reads. A value that names no file is left alone."""


class Output(str):
    """A file that a command writes, under a name that promises no other format."""

    content: ClassVar[str]
    endings: ClassVar[tuple[str, ...]]

    def __init__(self, path: str) -> None:
        stem, ending = os.path.splitext(path)
        if ending.lower() in FORMATS.split() and ending.lower() not in self.endings:
            advice = f"name it {stem}{self.endings[0]}"
            raise MisnamedError(f"{path} would hold {self.content}: {advice}")


class Svg(Output):
    content, endings = "an SVG picture", (".svg", ".xml")


class Html(Output):
    content, endings = "an HTML page", (".html", ".htm")


class Compiled(Output):
    content, endings = "a compiled dictionary", (".lxd",)


class Gcg(Output):
    content, endings = "a GCG record", (".gcg", ".txt")


class Save(Output):
    content, endings = "a saved game", (".save",)


class Resumed(Input):
    """A saved game, which `Save` alone may write again."""


def spare_files(args: Namespace) -> None:
    """Refuse an output that is an input or another output, under whatever name."""
    files = [
        (name, path)
        for name, value in vars(args).items()
        for path in (value if isinstance(value, list) else [value])
        if isinstance(path, Input | Output)
    ]
    for name, path in files:
        if not isinstance(path, Output) or (place := identity(path)) is None:
            continue
        advice = f"give {flag(name)} another name"
        if place == _stdin_identity():
            raise LexitileError(f"{path} is the input: {advice}")
        for other_name, other in files:
            if other is path or identity(other) != place:
                continue
            if isinstance(other, Output):
                raise LexitileError(f"{path} is also the file of {flag(other_name)}: {advice}")
            is_continued = isinstance(path, Save) and isinstance(other, Resumed)
            if os.path.exists(other) and not is_continued:
                raise LexitileError(f"{path} is an input: {advice}")


def identity(path: str) -> Hashable:
    """What all the names of one file share, even before it exists. None for a stream."""
    try:
        return _identity(os.stat(path))
    except OSError:
        return os.path.normcase(os.path.realpath(path))


def _stdin_identity() -> Hashable:
    with suppress(OSError):
        return _identity(os.fstat(sys.stdin.fileno()))
    return None


def _identity(status: os.stat_result) -> Hashable:
    return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None
