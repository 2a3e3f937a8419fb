"""Every function of the header, with each of its arguments wrong in turn."""

from tests.c.c_build import run_checked
from tests.c.c_header import functions, objects

OBJECTS = objects()
BY_NAME = {
    "error": "&error",
    "context": "NULL",
    "first": "&world->hand",
    "second": "&world->hand",
    "size": "sizeof world->results",
    "count": "9",
    "cols": "3",
    "min_length": "3",
    "players": "2",
    "rack_size": "7",
    "limit": "2",
    "steps": "10",
    "character": "'a'",
    "layout": '"standard"',
    "cgp": "CGP",
}
BY_TYPE = {
    "const char *": '"english"',
    "const char *const *": "texts",
    "const int16_t *": "multipliers",
    "const lexitile_die *const *": "world->dice",
    "const lexitile_round *const *": "world->rounds",
    "const lexitile_error *": "&world->error",
    "const lexitile_play *": "&world->play",
    "const lexitile_path *": "&world->path",
    "lexitile_letter": "letter",
    "lexitile_random_function": "next",
    "lexitile_move_function": "each",
    "lexitile_word_function": "allows",
}
# These make the object that they take first. Others make the last one that they may write.
MAKES_FIRST = ("_new", "_begin", "_load", "_parse", "_standard", "_seed", "_named")
MAKES_FIRST += ("_from_", "_english_", "_family_", "_for_words", "move_read")
MAKES_LAST = ("shortcut_board", "shortcut_hand", "boggle_grid", "boggle_die", "round_grid")
MAKES_LAST += ("game_position", "bot_resume", "bot_resume_in")


def object_of(parameter):
    name = parameter.type.removeprefix("const ").removesuffix(" *")
    return name.removeprefix("lexitile_") if name in OBJECTS else None


def good(parameter):
    if parameter.type in BY_TYPE and parameter.name not in ("layout", "cgp"):
        return BY_TYPE[parameter.type]
    if parameter.type == "size_t *":
        return "(void *)world->results"
    if parameter.name in BY_NAME:
        return BY_NAME[parameter.name]
    if name := object_of(parameter):
        return f"&world->{name}"
    return "(void *)world->results" if "*" in parameter.type else "0"


def made_by(function, parameters):
    if any(part in function for part in MAKES_FIRST):
        return parameters[0]
    if function.endswith(MAKES_LAST):
        return [p for p in parameters if object_of(p) and p.name != "error"][-1]
    return None


def faults(function, parameters):
    """Each parameter, with a wrong value for it and the status that this must give."""
    for parameter in parameters:
        kind, name = parameter
        if name == "context" or kind == "lexitile_error *":
            continue
        if kind.endswith(("*", "_function")):
            yield parameter, "NULL", "NULL_POINTER"
        if object_of(parameter) and parameter != made_by(function, parameters):
            yield parameter, f"(void *)&zeros.{object_of(parameter)}", "UNINITIALIZED"
            other = "die" if object_of(parameter) == "hand" else "hand"
            yield parameter, f"(void *)&world->{other}", "UNINITIALIZED"
        if kind == "const char *":
            yield parameter, r'"caf\xE9"', "NOT_UTF8"
        if kind == "const char *const *":
            yield parameter, r'(const char *[9]){"\xFF"}', "NOT_UTF8"
        if kind.endswith("*const *"):
            yield parameter, f"({kind.removesuffix('const *')}[9]){{NULL}}", "NULL_POINTER"
        if kind == "int":
            yield parameter, "-1", "BAD_ARGUMENT"
        if kind == "lexitile_letter":
            yield parameter, "(lexitile_letter){0xD800, 1}", "BAD_ARGUMENT"
        if parameter == ("size_t", "size") and {"char *", "uint8_t *"} & {
            p.type for p in parameters
        }:
            yield parameter, "0", "BUFFER_TOO_SMALL"


def call(function, parameters, changed=None, value=None):
    return f"{function}({', '.join(value if p == changed else good(p) for p in parameters)})"


def test_bad_arguments_are_errors_and_change_nothing(host, tmp_path):
    lines = []
    for function, parameters in functions().items():
        lines.append(f"ACCEPTS({call(function, parameters)});")
        for parameter, value, status in faults(function, parameters):
            wrong = call(function, parameters, parameter, value)
            lines.append(f"REFUSES(LEXITILE_{status}, ({wrong}));")
    body = "\n".join(lines)
    source = tmp_path / "arguments.c"
    source.write_text(
        f'#include "world.h"\nint main(void) {{\nstart();\n{body}\n'
        'free(original);\nprintf("%d", calls);\nreturn 0;\n}\n'
    )
    assert int(run_checked(source, tmp_path)) == body.count("REFUSES") > 500
