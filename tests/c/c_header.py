"""The declarations of lexitile.h."""

import re
from typing import NamedTuple

from tests.c.c_build import CAPI

HEADER = CAPI / "include/lexitile.h"


class Parameter(NamedTuple):
    type: str
    name: str


def declarations() -> str:
    """The header without its comments."""
    return re.sub(r"/\*.*?\*/", "", HEADER.read_text(), flags=re.S)


def functions() -> dict[str, list[Parameter]]:
    """The parameters of each function that returns a status."""
    found = re.findall(r"^lexitile_status (\w+)\((.*?)\);", declarations(), re.M | re.S)
    pattern = r"\s*([^,]*?) ?(\w+)(?:,|$)"
    return {name: [Parameter(*p) for p in re.findall(pattern, rest)] for name, rest in found}


def constants() -> dict[str, int]:
    return {name: int(n) for name, n in re.findall(r"(LEXITILE_\w+) = (\d+)", declarations())}


def objects() -> dict[str, tuple[str, str]]:
    """Each opaque type, with the arguments of its size."""
    found = re.findall(r"LEXITILE_OPAQUE\((\d+), (\d+)\); } (\w+);", declarations())
    return {name: (size, pointers) for size, pointers, name in found}


def promises() -> set[str]:
    """A line for each thing that a program may rely on. The sizes of objects are not among them."""
    text = declarations()
    defines = re.findall(r"^#define (LEXITILE_\w+ \w.*?)\s*$", text, re.M)
    text = re.sub(r"LEXITILE_OPAQUE\(\d.*?;", "...", re.sub(r"^#(.*\\\n)*.*", "", text, flags=re.M))
    statement = r"^(?:typedef struct \{.*?\}|typedef|lexitile_status|const char \*).*?;"
    lines = {" ".join(found.split()) for found in re.findall(statement, text, re.M | re.S)}
    named = {f"{name} = {value}" for name, value in constants().items()}
    return {line.replace("( ", "(") for line in lines} | named | {f"#define {d}" for d in defines}
