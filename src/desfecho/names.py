"""Finding what people mean by a name, in either language, in any case, with or without accents."""

import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from typing import Generic, TypeVar

from desfecho.errors import BadInput, Phrase, quoted
from desfecho.limits import DASHES, check_kind

T = TypeVar("T")
Key = TypeVar("Key", bound=str)
_LONGEST = 200


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """The form in which two spellings of a name are equal."""
    plain = name
    if not name.isascii():
        letters = unicodedata.normalize("NFKD", name.translate(DASHES).replace("\u2019", "'"))
        plain = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return " ".join(plain.casefold().replace("_", " ").replace("-", " ").split())


def _typed(name: object) -> str | None:
    """The folded form of what could be a name."""
    return fold(name) if isinstance(name, str) and len(name) <= _LONGEST else None


def spelling_of(name: object, spellings: Iterable[str]) -> str | None:
    """Which of `spellings` is `name`."""
    typed = _typed(name)
    return next((each for each in spellings if fold(each) == typed), None)


def unknown(name: object, what: Phrase, known: Iterable[str], listed: Iterable[object]) -> BadInput:
    """The refusal of a name: it offers the nearest of `known`, or else all that are `listed`."""
    from difflib import get_close_matches

    spellings = {fold(each): each for each in known}
    typed = _typed(name) or ""
    close = [each for each in spellings if len(typed) > 2 and each.startswith(typed)]
    close = close or get_close_matches(typed, spellings, n=1, cutoff=0.55)
    facts = {"what": what, "name": quoted(name)}
    if close:
        nearest = quoted(spellings[close[0]])
        return BadInput(
            "{what}: there is no {name}. Did you mean {nearest}?", nearest=nearest, **facts
        )
    if choices := list(listed):
        return BadInput(
            "{what}: there is no {name}. Choose from: {choices}.", choices=choices, **facts
        )
    if spellings:  # too many to list
        return BadInput("{what}: there is no {name}.", **facts)
    return BadInput("{what}: there is no {name}, nor any other to choose.", **facts)


def pick(name: str, choices: Mapping[str, T], what: Phrase) -> T:
    """The choice that `name` spells."""
    spelling = spelling_of(check_kind(name, str, what), choices)
    if spelling is None:
        raise unknown(name, what, choices, choices)
    return choices[spelling]


def check_distinct(names: Iterable[str], what: Phrase) -> None:
    seen: set[str] = set()
    for name in names:
        if fold(name) in seen:
            raise BadInput("{what}: {name} appears twice.", what=what, name=quoted(name))
        seen.add(fold(name))


class Term:
    """A word of a game. Both its names are read whatever the language on screen."""

    def __init__(self, en: str, pt: str, *aliases: str) -> None:
        self.en = en
        self.pt = pt
        self.spellings = (pt, en, *aliases)

    def __str__(self) -> str:
        return self.en


class Vocabulary(Mapping[Key, Term], Generic[Key]):
    """A closed list of terms, in order, by the keys that code and stored data use.

    `terms` may be a function, which is called when they are first needed. `folded` gives the key
    of each folded spelling, where that was worked out ahead.
    """

    def __init__(
        self,
        what: Phrase,
        terms: Mapping[Key, Term] | Callable[[], Mapping[Key, Term]],
        folded: Callable[[], dict[str, Key]] | None = None,
    ) -> None:
        self._folded = folded
        self.what = what
        self._source = terms

    @cached_property
    def _terms(self) -> Mapping[Key, Term]:
        return self._source() if callable(self._source) else self._source

    def __getitem__(self, key: Key) -> Term:
        return self._terms[key]

    def __iter__(self) -> Iterator[Key]:
        return iter(self._terms)

    def __contains__(self, key: object) -> bool:
        return key in self._terms

    def __len__(self) -> int:
        return len(self._terms)

    @property
    def spellings(self) -> list[str]:
        return [spelling for term in self._terms.values() for spelling in term.spellings]

    @cached_property
    def _keys(self) -> dict[str, Key]:
        if self._folded:
            return self._folded()
        return {fold(name): key for key, term in self.items() for name in (key, *term.spellings)}

    def find(self, name: object) -> Key | None:
        keys = self._keys
        return keys[name] if type(name) is str and name in keys else keys.get(_typed(name) or "")

    def read(self, name: object) -> Key:
        key = self.find(name)
        if key is None:
            raise unknown(name, self.what, self.spellings, self.values())
        return key
