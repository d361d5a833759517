"""What each key of a record is called, and what it holds."""

import dataclasses
import inspect
from collections.abc import Callable, Mapping
from functools import cache, cached_property, partial
from typing import Any, ClassVar, NamedTuple, TypeAlias, TypeVar

from desfecho.errors import BadInput, Phrase
from desfecho.frozen import CHANGED
from desfecho.limits import (
    LIST_LENGTH,
    NAME_LENGTH,
    Limit,
    check_flags,
    check_kind,
    check_list,
    check_name,
    check_text,
)
from desfecho.names import Term, Vocabulary

T = TypeVar("T")


class Text(NamedTuple):
    """Free text. A `term` in it is written in the file's language; `prose` may run over lines.

    `check` refuses what it may not say, and gives it in its checked form.
    """

    term: Vocabulary[Any] | None = None
    prose: bool = False
    length: int = NAME_LENGTH
    check: Callable[[str], str] | None = None


class Flag(NamedTuple):
    """Yes or no, with other words that this key takes for them."""

    yes: tuple[str, ...] = ()
    no: tuple[str, ...] = ()


class Numbers(NamedTuple):
    """Named numbers, such as the attributes. `read_name` also gets the file's format version."""

    names: Vocabulary[str]
    limit: Limit
    read_name: Callable[[str, int | None], str] | None = None
    write_name: Callable[[str, str], str] = lambda name, lang: name  # one that `names` lacks


class Formula(NamedTuple):
    """A number, or a formula such as `2 + espírito/2`, which `check` reads."""

    limit: Limit
    check: Callable[[str, Limit], object]


class One(NamedTuple):
    record: "Record"


class Many(NamedTuple):
    """A list of records, or else of `each`. In a `loose` one, a lone item needs no brackets."""

    record: "Record | None" = None
    each: "Text | Limit | Vocabulary[Any]" = Text()
    loose: bool = False
    length: int = LIST_LENGTH


Holds: TypeAlias = Text | Flag | Numbers | Formula | One | Many | Limit | Vocabulary[Any]


class Field:
    """One key: what it holds, its Portuguese name, and what else people call it.

    `since` is the format version that brought it. `english` is its name, if the code's is not.
    """

    def __init__(
        self,
        holds: Holds,
        pt: str,
        *aliases: str,
        required: bool = False,
        since: int = 1,
        english: str = "",
    ) -> None:
        self.holds = holds
        self.spellings = (pt, *aliases)
        self.required = required
        self.since = since
        self.english = english


def key(default: T, holds: Holds, pt: str, *aliases: str, english: str = "") -> T:
    """A dataclass's field that is also a key."""
    described = Field(holds, pt, *aliases, english=english)
    return dataclasses.field(default=default, metadata={"key": described})


def needed(holds: Holds, pt: str, *aliases: str) -> Any:
    """Such a field with no default."""
    return dataclasses.field(metadata={"key": Field(holds, pt, *aliases, required=True)})


def name_alone(text: str) -> dict[str, str]:
    return {"name": text}


class Record:
    """A class as keys. A field comes after those that its checks look at.

    `make`, if given, stands in for the class when a record is read. `brief` gives the keys that
    a bare text stands for.
    """

    keeps_empty_lists = False  # else `[]` is the same as leaving the key out

    def __init__(
        self,
        build: type = dict,
        make: Callable[..., Any] | None = None,
        brief: Callable[[str], Mapping[str, str]] | None = name_alone,
        /,
        **fields: Field,
    ) -> None:
        self.build = build
        self._make = make
        self.brief = brief
        self._added = fields

    def describes(self, build: type[T]) -> type[T]:
        """Decorates a dataclass, so that its fields can hold its own record."""
        self.build = build
        return build

    def make(self, /, **values: Any) -> Any:
        return (self._make or self.build)(**values)

    @cached_property
    def fields(self) -> Mapping[str, Field]:
        return {**described_fields(self.build), **self._added}

    @cached_property
    def keys(self) -> Vocabulary[str]:
        return Vocabulary(Phrase("Key"), {key: _term(key, f) for key, f in self.fields.items()})

    def missing(self, key: str) -> BadInput:
        if key == "scope":
            return BadInput("A modifier on a sheet needs a scope, as in “scope: attack”.")
        return BadInput("The key “{key}” is missing or empty.", key=self.keys[key])


def _term(key: str, field: Field) -> Term:
    return Term(field.english or key.replace("_", " "), *field.spellings)


def described_fields(build: type) -> dict[str, Field]:
    """A class's own come before those that it inherits."""
    if not dataclasses.is_dataclass(build):
        return {}
    own = inspect.get_annotations(build)
    listed = sorted(dataclasses.fields(build), key=lambda each: each.name not in own)
    return {each.name: each.metadata["key"] for each in listed if each.metadata}


class Stated:
    """Only the `values` that a file states of a record of the class `build`."""

    build: type
    values: Mapping[str, Any]


def store(record: object, **values: object) -> None:
    """Store the checked form of a frozen record's fields."""
    for name, value in values.items():
        object.__setattr__(record, name, value)


class Keyed:
    """A frozen dataclass whose fields are checked by what their keys hold."""

    what: ClassVar[Phrase] = Phrase("Name")  # how a refusal of its name calls it

    def __post_init__(self) -> None:
        values, checks = self.__dict__, _checks_of(self.__class__)  # type: ignore[arg-type]
        for name in values.get(CHANGED, checks):
            default, check = checks.get(name) or (values[name], None)
            if check and values[name] is not default:
                values[name] = check(values[name])


Check: TypeAlias = Callable[[Any], Any]


@cache
def _checks_of(kind: type[Keyed]) -> dict[str, tuple[object, Check]]:
    """Each key's default, and what gives its checked form."""

    def check(name: str, field: Field) -> Check:
        if field.required and name == "name":
            return lambda value: check_name(value, kind.what) and value
        return _check_of(field.holds, name)

    keyed = (each for each in dataclasses.fields(kind) if each.metadata)  # type: ignore[arg-type]
    return {each.name: (each.default, check(each.name, each.metadata["key"])) for each in keyed}


def check_texts(record: Record, values: Mapping[str, Any]) -> None:
    """For values that are kept as they were stated, and so meet no class that checks them."""
    for name, value in values.items():
        holds = record.fields[name].holds
        each = holds.each if isinstance(holds, Many) and not holds.record else holds
        if isinstance(each, Text) and not each.check:
            _check_of(holds, name)(value)


def _check_of(holds: Holds, key: str) -> Check:
    if isinstance(holds, Limit):
        return holds.check
    if isinstance(holds, Formula):
        return holds.limit.check
    if isinstance(holds, Vocabulary):
        return holds.read
    if isinstance(holds, Flag):
        return partial(_flag, key)
    what = Phrase("“{key}”", key=key.replace("_", " "))
    if isinstance(holds, Text):
        return partial(_text, holds, what)
    if isinstance(holds, One):
        return partial(_one, holds.record, what)
    assert isinstance(holds, Many)
    return partial(
        _many, holds, what, _check_of(One(holds.record) if holds.record else holds.each, key)
    )


def _flag(key: str, value: object) -> object:
    check_flags(**{key: value})
    return value


def _text(holds: Text, what: Phrase, value: object) -> str:
    text = check_text(value, what, holds.length, holds.prose)
    return holds.check(text) if holds.check else text


def _one(record: Record, what: Phrase, value: object) -> object:
    is_stated = isinstance(value, Stated) and value.build is record.build
    return value if is_stated else check_kind(value, record.build, what)


def _many(holds: Many, what: Phrase, check: Check, value: Any) -> tuple[Any, ...]:
    items = (value,) if holds.loose and isinstance(value, str) else value
    return tuple(map(check, check_list(items, what, holds.length)))
