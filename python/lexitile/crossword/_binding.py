"""The classes and functions that are written in Rust. `_binding.pyi` lists them."""

import sys

from .._native import add_crossword

add_crossword(sys.modules[__name__])
del globals()["__all__"]  # PyO3 makes it, and the stub would have to repeat it.
