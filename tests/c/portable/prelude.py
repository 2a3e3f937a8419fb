"""What the portable tests share. test_micropython.py puts it before each of them."""

import gc

if hasattr(gc, "threshold"):
    gc.threshold(1)  # MicroPython then also collects inside calls, whenever they allocate.


def collected(result):
    """Every call's result passes through here. Memory that was wrongly freed is overwritten."""
    gc.collect(0) if hasattr(gc, "get_stats") else gc.collect()
    _ = [b"\xa5" * size for size in (8, 40, 100, 400, 2000)]
    return result


def raises(kind, function, *arguments, **keywords):
    try:
        function(*arguments, **keywords)
    except Exception as error:
        assert type(error) is kind or (kind is TypeError and isinstance(error, kind)), repr(error)
        return error
    raise AssertionError(f"no {kind.__name__} for {arguments}")
