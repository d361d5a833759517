"""Frozen dataclasses that share three of their methods.

`dataclass` compiles each method for each class, which slows every start-up.
"""

import dataclasses
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import cache
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")
CHANGED = "_changed"  # during `replace`, the fields that a record's checks have yet to see


@cache
def _values_of(kind: Any) -> Callable[[object], object]:
    return attrgetter("__class__", *(each.name for each in fields(kind)))


def _equals(self: Any, other: object) -> Any:
    values = _values_of(self.__class__)
    if other.__class__ is not self.__class__:
        return NotImplemented
    return self is other or values(self) == values(other)


def _hash(self: Any) -> int:
    return hash(_values_of(self.__class__)(self))


def _repr(self: Any) -> str:
    shown = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self))
    return f"{type(self).__qualname__}({', '.join(shown)})"


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(*, kw_only: bool = False, slots: bool = False) -> Callable[[type[T]], type[T]]:
    def decorate(kind: type[T]) -> type[T]:
        for name, method in (("__eq__", _equals), ("__hash__", _hash), ("__repr__", _repr)):
            if name not in vars(kind):
                setattr(kind, name, method)
        kind.__doc__ = kind.__doc__ or kind.__name__  # or it would be made from the signature
        return dataclass(frozen=True, eq=False, repr=False, kw_only=kw_only, slots=slots)(kind)

    return decorate


def replace(record: T, /, **changes: Any) -> T:
    """As `dataclasses.replace`, without setting every field again: an attack has sixty."""
    kind: Any = record.__class__
    names = kind.__dataclass_fields__
    if hasattr(kind, "__slots__") or not changes.keys() <= names.keys():
        return dataclasses.replace(record, **changes)  # type: ignore[type-var]
    other: T = object.__new__(kind)
    values = other.__dict__
    values.update(record.__dict__)
    if len(values) > len(kept := _field_names(kind)):
        for worked_out in values.keys() - kept:
            del values[worked_out]
    values.update(changes)
    if check := getattr(kind, "__post_init__", None):
        values[CHANGED] = changes
        check(other)
        del values[CHANGED]
    return other


@cache
def _field_names(kind: Any) -> frozenset[str]:
    return frozenset(each.name for each in fields(kind))
