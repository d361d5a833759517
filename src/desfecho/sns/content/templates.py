"""Records as a file states them: with formulas, and with keys that say when they are had."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from desfecho.errors import BadInput, Phrase, quoted
from desfecho.frozen import frozen
from desfecho.keyed.fields import (
    Field,
    Many,
    One,
    Record,
    Stated,
    Text,
    check_texts,
    described_fields,
    name_alone,
)
from desfecho.limits import Limit
from desfecho.sns.content.formulas import (
    Calculation,
    Values,
    amount,
    check_needs_no_level,
    names_in,
    worked_out,
)
from desfecho.sns.content.lines import WORDS
from desfecho.sns.content.predicates import CLAUSES, Clause, choosing

POWER_LEVEL = Limit(Phrase("Level used"), 0, 100)
_MOST_LIKENESSES = 8
_MOST_DEPTH = 12
_MOST_PARTS = 500
# What one template does not take from another that it is like.
_PERSONAL = ("name", "english", "aliases", "from_level", "like", "about", "page", "left")
_LIKE = {"like": Field(Text(), "como")}
# The keys that say how a sheet comes to have an activity or a state.
_GRANTING = {
    **_LIKE,
    "page": Field(Limit(Phrase("Page"), 1, 10_000), "página"),
    "about": Field(One(WORDS), "sobre"),
    "english": Field(Text(), "em inglês"),
    "aliases": Field(Many(loose=True, length=12), "apelidos"),
    "from_level": Field(POWER_LEVEL, "a partir do nível"),
    "free_from": Field(POWER_LEVEL, "grátis a partir do nível"),
    "levels": Field(Many(each=POWER_LEVEL, length=101), "níveis"),
    "needs": Field(CLAUSES, "pré-requisitos", "requer", "prerequisites"),
}


@frozen()
class Template(Stated):
    """It reads like the record that it makes, with a formula in place of a number."""

    build: type
    values: Mapping[str, Any]

    def __hash__(self) -> int:
        return hash((self.build, *self.values.items()))

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name in ("build", "values"):
            raise AttributeError(name)
        return self.values[name] if name in self.values else getattr(self.build, name)

    def get(self, key: str, default: Any = None) -> Any:
        return self.values.get(key, default)

    def over(self, base: "Template") -> "Template":
        return Template(self.build, {**base.values, **self.values})

    def stating(self, **values: Any) -> "Template":
        return Template(self.build, {**self.values, **values})

    @cached_property
    def names(self) -> frozenset[str]:
        """All that its formulas refer to."""
        return frozenset(_names_in(self.values.values()))


def _names_in(values: Iterable[object]) -> Iterator[str]:
    """A record that is not a template has no formula."""
    for value in values:
        if isinstance(value, Calculation):
            yield from names_in(value)
        elif isinstance(value, Template):
            yield from value.names
        elif isinstance(value, tuple):
            yield from _names_in(value)


def parts_of(value: object, kind: type[Any] | tuple[type, ...]) -> Iterator[Any]:
    """Whatever of this kind is in a template, at any depth."""
    if isinstance(value, kind):
        yield value
    if isinstance(value, Template):
        value = tuple(value.values.values())
    elif fields := getattr(value, "__dataclass_fields__", None):
        value = tuple(getattr(value, name) for name in fields)
    for each in value if isinstance(value, tuple) else ():
        if each:  # most of a record's fields are empty
            yield from parts_of(each, kind)


def _is_open(value: object) -> bool:
    if isinstance(value, tuple | list):
        return any(map(_is_open, value))
    if isinstance(value, Clause):
        return choosing(value, "") != value
    return isinstance(value, Calculation | Template)


class Form(Record):
    """Reading it gives its class; or a `Template`, if that needs a sheet to be worked out."""

    def make(self, /, **values: Any) -> Any:
        stated = {k: tuple(v) if isinstance(v, list) else v for k, v in values.items()}
        own = self.build.__dataclass_fields__  # type: ignore[attr-defined]
        plain = {key: value for key, value in stated.items() if key in own and not _is_open(value)}
        if len(plain) == len(stated):
            return self.build(**plain)
        template = Template(self.build, stated)
        if all(key in plain for key, field in self.fields.items() if field.required):
            self.build(**plain)  # its own checks
        check_texts(self, stated)
        return template


class OnSheet(Form):
    """An activity or a state that a sheet writes out."""

    def __init__(self, build: type) -> None:
        stages = {"stages": Field(Many(Partial(build, is_stage=True), length=20), "estágios")}
        super().__init__(build, None, name_alone, **_GRANTING, **stages)

    def make(self, /, **values: Any) -> Any:
        made = super().make(**values)
        if not any(values.get(key) for key in ("level", "levels", "like")):
            for formula in parts_of(made, Calculation):
                check_needs_no_level(formula)
        return made


class Partial(Record):
    """Always a `Template`, with any key left out. A bare text is what it is `like`.

    A stage holds what changes from its `level` on. An empty list clears the one that it changes.
    """

    keeps_empty_lists = True

    def __init__(self, build: type = dict, is_stage: bool = False, granted: bool = True) -> None:
        super().__init__(build, None, lambda text: {"like": text})
        self._is_stage, self._granted = is_stage, granted

    @cached_property
    def fields(self) -> Mapping[str, Field]:
        own = {
            key: Field(each.holds, *each.spellings, english=each.english)
            for key, each in described_fields(self.build).items()
        }
        if self._is_stage:
            return own | {"level": Field(amount(POWER_LEVEL), "nível", required=True)}
        stages = Many(Partial(self.build, is_stage=True), loose=True, length=20)
        granting = _GRANTING if self._granted else {**_LIKE, "english": _GRANTING["english"]}
        return own | granting | {"stages": Field(stages, "estágios")}

    def make(self, /, **values: Any) -> Template:
        check_texts(self, values)
        for key, value in values.items():
            if isinstance(holds := self.fields[key].holds, Text) and holds.term:
                values[key] = holds.term.find(value) or value  # the same in either language
        return Template(
            self.build, {k: tuple(v) if isinstance(v, list) else v for k, v in values.items()}
        )


class Scope(NamedTuple):
    """What a template is worked out with. `find` gives the template of a name and a class."""

    values: Values
    find: Callable[[str, type], Template]
    chosen: str = ""


def flattened(template: Template, find: Callable[[str, type], Template]) -> Template:
    """With all that it takes from what it is like."""
    for _ in range(_MOST_LIKENESSES):
        if (like := template.get("like")) is None:
            return template
        other = find(like, template.build)
        shared = {key: value for key, value in other.values.items() if key not in _PERSONAL}
        own = {key: value for key, value in template.values.items() if key != "like"}
        further = {"like": other.like} if "like" in other.values else {}
        template = Template(template.build, {**shared, **own, **further})
    raise _circular(like)


def _circular(name: object) -> BadInput:
    return BadInput("{name} refers back to itself, or holds too much.", name=quoted(name))


def at_stage(template: Template, scope: Scope) -> Template:
    """With what its stages change, up to the level used."""
    for stage in template.get("stages", ()):
        if worked_out(stage.level, POWER_LEVEL, scope.values) <= scope.values("level"):
            template = template.stating(**{k: v for k, v in stage.values.items() if k != "level"})
    return template


def made(value: Any, scope: Scope) -> Any:
    """The record that a template stands for, with numbers in place of its formulas."""
    parts = 0

    def make(value: Any, depth: int) -> Any:
        nonlocal parts
        if isinstance(value, Calculation):
            return worked_out(value, value.limit, scope.values)
        if isinstance(value, Clause):
            return choosing(value, scope.chosen)
        if isinstance(value, tuple):
            return tuple(make(each, depth) for each in value)
        if not isinstance(value, Template):
            return value
        named, parts = value.get("name") or value.get("like"), parts + 1
        if depth > _MOST_DEPTH or parts > _MOST_PARTS:
            raise _circular(named)
        whole = at_stage(flattened(value, scope.find), scope)
        fields = value.build.__dataclass_fields__  # type: ignore[attr-defined]
        stated = {k: make(each, depth + 1) for k, each in whole.values.items() if k in fields}
        if "like" in value.values and "name" in fields:
            stated.setdefault("name", scope.find(value.like, value.build).get("name", named))
        for key, field in fields.items():
            if key not in stated and field.metadata and field.metadata["key"].required:
                raise Record(value.build).missing(key)
        return value.build(**stated)

    return make(value, 0)
