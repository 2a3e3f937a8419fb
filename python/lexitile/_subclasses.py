"""Copies and pickles of subclasses, which keep their type and their own attributes."""

from __future__ import annotations

from types import MemberDescriptorType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

Attributes = dict[str, object] | None


def reduce(instance: object, plain: tuple[Any, ...]) -> tuple[object, ...]:
    """`plain` is what `__reduce__` gives for the same value of lexitile's own class."""
    return rebuild, (type(instance), *plain), _state(instance)


def rebuild(subclass: type, base: Any, arguments: tuple[object, ...], *state: object) -> object:
    """Pickles name this function. It bypasses the subclass's constructor, as pickle does."""
    instance = base.__new__(subclass)
    base.__init__(instance, *arguments)
    if state:
        base.__setstate__(instance, *state)
    return instance


def restore(instance: object, attributes: Attributes, slots: Attributes) -> None:
    if attributes:
        vars(instance).update(attributes)
    for name, value in (slots or {}).items():
        setattr(instance, name, value)


def _state(instance: object) -> object:
    if hasattr(instance, "__getstate__"):  # Every object has it from Python 3.11.
        return instance.__getstate__()
    attributes = getattr(instance, "__dict__", None) or None
    slots = {
        name: getattr(instance, name)
        for owner in type(instance).__mro__
        for name, member in vars(owner).items()
        if isinstance(member, MemberDescriptorType) and hasattr(instance, name)
    }
    return (attributes, slots) if slots else attributes
