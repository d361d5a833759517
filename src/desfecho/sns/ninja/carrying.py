"""A sheet carries the own entries that it uses, so that it plays anywhere with no pack."""

from collections.abc import Iterable
from dataclasses import fields
from functools import cache
from typing import Any

from desfecho.frozen import replace
from desfecho.names import fold
from desfecho.sns.content.checking import UNPICKED, book_names
from desfecho.sns.content.entries import Entry
from desfecho.sns.content.index import KINDS
from desfecho.sns.content.pack import BOOK, Pack, book_entry, place_of
from desfecho.sns.content.predicates import unmet
from desfecho.sns.content.references import declared, mentioned
from desfecho.sns.ninja.character import Character

Place = tuple[str, str]
_HAD = [kind for kind in KINDS if kind != "start"]
_NAMELESS = ("name", "notes", "entries")


@cache
def _names_in_book(kind: str, key: str) -> tuple[set[str], list[str]]:
    entry = book_entry(kind, key)
    return mentioned(entry), declared(entry)


class Supply:
    """A pack as sheets take from it. What each name leads to is worked out once for them all."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._supplied = set(map(place_of, pack.own))
        self._steps: dict[str, tuple[set[Place], set[str]]] = {}
        self._inside: dict[str, list[Entry]] = {}
        for entry in (each for each in pack.own if each.kind in _HAD):
            for name in set(map(fold, declared(entry))):
                self._inside.setdefault(name, []).append(entry)

    def _used_by(self, entry: Entry) -> set[str]:
        """Having the same tag as another entry is not using it."""
        if entry is BOOK.find(entry.name, entry.kind):
            names, own = _names_in_book(entry.kind, entry.key)
        else:
            names, own = mentioned(entry), declared(entry)
        return names - {fold(name) for name in own if not self._pack.find(name)}

    def _step(self, name: str) -> tuple[set[Place], set[str]]:
        """The entries of a name, and the names in those."""
        if name not in self._steps:
            kinds = _HAD if self._pack.find(name) else ()  # most texts name nothing
            found = list(filter(None, (self._pack.find(name, kind) for kind in kinds)))
            if not found and name in self._inside and name not in book_names():
                found = self._inside[name]  # a state, a tag or a pool of theirs
            further = map(self._used_by, found)
            self._steps[name] = set(map(place_of, found)), set().union(*further)
        return self._steps[name]

    def _reached(self, names: Iterable[str]) -> tuple[Entry, ...]:
        unreached = set(self._supplied)
        left, seen = set(names), set()
        while left and unreached:
            seen.add(name := left.pop())
            found, further = self._step(name)
            unreached -= found
            left |= further - seen
        reached = (each for each in self._pack.own if place_of(each) not in unreached)
        return tuple(sorted(reached, key=place_of))

    def sheet(self, /, **values: Any) -> Character:
        """The pack's entries take the place of the sheet's copies. Those that it lacks stay."""
        kept = [each for each in values.get("entries", ()) if place_of(each) not in self._supplied]
        whole = Supply(Pack((*self._pack.own, *kept))) if kept else self
        given = (value for key, value in values.items() if key not in _NAMELESS)
        names = mentioned(tuple(tuple(v) if isinstance(v, list) else v for v in given))
        names |= {fold(each.name) for each in kept}
        values["entries"] = whole._reached(names)
        sheet = Character(**values)
        common = (each for kind in UNPICKED for each in whole._pack.entries(kind))
        entries = whole._reached(
            names | {fold(e.name) for e in common if not unmet(e.needs, sheet)}
        )
        return sheet if entries == sheet.entries else replace(sheet, entries=entries)


def made_with(pack: Pack, /, **values: Any) -> Character:
    return Supply(pack).sheet(**values)


def carrying(sheet: Character, pack: Pack) -> Character:
    """The sheet with the entries of `pack` that it uses, as they now are."""
    if not pack.own:
        return sheet
    return made_with(pack, **{each.name: getattr(sheet, each.name) for each in fields(sheet)})
