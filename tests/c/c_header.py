"""The declarations of lexitile.h, and what the Rust source says that they should be."""

import re
from typing import NamedTuple

from tests.c.c_build import CAPI

HEADER = CAPI / "include/lexitile.h"
SCALARS = {
    **{f"u{bits}": f"uint{bits}_t" for bits in (8, 16, 32, 64)},
    **{f"i{bits}": f"int{bits}_t" for bits in (8, 16, 32, 64)},
    "usize": "size_t",
    "bool": "bool",
    "c_int": "int",
    "c_char": "char",
    "c_void": "void",
    "Text": "const char *",
    "TextOut": "char *",
    "Any": "const void *",
    "Report": "lexitile_error *",
}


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


def rust_source() -> str:
    return "".join(file.read_text() for file in sorted((CAPI / "src").rglob("*.rs")))


def c_type(rust: str) -> str:
    if rust in SCALARS:
        return SCALARS[rust]
    if inner := re.fullmatch(r"(?:In|Items)<(.*)>|\*const (.*)", rust):
        return f"{c_type(inner[1] or inner[2])} const *"
    if inner := re.fullmatch(r"(?:Mut|New|Out)<(.*)>|\*mut (.*)", rust):
        return f"{c_type(inner[1] or inner[2])} *"
    if inner := re.fullmatch(r"(?:Option|Tagged)<(.*)>", rust):
        return c_type(inner[1])
    return "lexitile" + re.sub(r"[A-Z]", lambda capital: "_" + capital[0].lower(), rust)


def c_function(name: str, parameters: str, result: str) -> str:
    types = [part.rpartition(": ")[2].strip() for part in parameters.split(",") if part.strip()]
    listed = ", ".join(map(c_type, types)) or "void"
    return f"{c_type(result) if result else 'void'} {name}({listed});"


def rust_as_c(source: str) -> str:
    """C11 that compiles after the header only if the header agrees with the Rust `source`."""
    signature = r"\(([^)]*)\)(?: -> (.*?))?"
    lines = [
        c_function(name, parameters, result.replace("core::ffi::", ""))
        for name, parameters, result in re.findall(rf'"C" fn (\w+){signature} \{{', source)
    ]
    for name, *rest in re.findall(rf'type (\w+) = unsafe extern "C" fn{signature};', source):
        lines.append("typedef " + c_function(f"(*{c_type(name)})", *rest))
    for name, size, pointers in re.findall(r"^    (\w+) = .*, (\d+), (\d+);", source, re.M):
        lines.append(
            f"SAME(sizeof({c_type(name)}), sizeof(struct {{ OPAQUE({size}, {pointers}); }}));"
        )
    for name, value in re.findall(r"^(?:pub )?const (\w+): (?:c_int|u32) = (.*);", source, re.M):
        lines.append(f"SAME(LEXITILE_{name}, {value.replace('u32::', 'UINT32_')});")
    for name, value in re.findall(r"^(?:pub )?const (\w+): usize = (.*);", source, re.M):
        lines.insert(0, f"#define {name} ({value.replace('Hand::MAX_SIZE', 'LEXITILE_MAX_TILES')})")
    for name, body in re.findall(r"repr\(C\)\]\n(?:pub )?struct (\w+) \{\n(.*?)\}", source, re.S):
        lines += same_struct(c_type(name), re.findall(r"(\w+): (.*),", body))
    return "\n".join(lines).replace("OPAQUE", "LEXITILE_OPAQUE")


def same_struct(name: str, fields: list[tuple[str, str]]) -> list[str]:
    def member(field: str, rust: str) -> str:
        array = re.fullmatch(r"\[(.*); (.*)\]", rust)
        return f"{c_type(array[1])} {field}[{array[2]}];" if array else f"{c_type(rust)} {field};"

    rust = f"struct rust_{name}"
    lines = [f"{rust} {{ {' '.join(member(*field) for field in fields)} }};"]
    lines.append(f"SAME(sizeof({name}), sizeof({rust}));")
    for field, _ in fields:
        lines.append(f"SAME(offsetof({name}, {field}), offsetof({rust}, {field}));")
        types = ", ".join(f"__typeof__((({owner} *)0)->{field})" for owner in (name, rust))
        lines.append(f"SAME(__builtin_types_compatible_p({types}), 1);")
    return lines
