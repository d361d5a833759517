"""Which of another's techniques a ninja can copy, and how it then stands on the sheet."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from desfecho.errors import Refusal
from desfecho.frozen import replace
from desfecho.sns.content.activities import Attack
from desfecho.sns.content.entries import Entry
from desfecho.sns.content.predicates import atoms_of, unmet
from desfecho.sns.ninja.arsenal import suffixed
from desfecho.sns.ninja.character import Character
from desfecho.sns.ninja.choices import Aptitude, Effect, Power
from desfecho.sns.ninja.uses import Use

Copy = Aptitude | Power
_APTITUDES = frozenset(("shinobi aptitude", "manoeuvre aptitude"))  # the tags of those it can


def _is_open(copier: Character, entry: Entry) -> bool:
    """It is nobody's alone, within the copier's limit on powers, and its prerequisites are met."""
    is_listed = copier.pack.find(entry.name, entry.kind) == entry
    is_within = 2 * entry.level <= (copier.level or 0)
    return is_listed and is_within and not unmet(entry.needs, copier)


def _of_an_entry(copier: Character, entry: Entry, on: str = "") -> Copy | None:
    is_new = all(each.entry != entry for each in copier.taken)
    if entry.of or not (is_new and _is_open(copier, entry)):
        return None
    if entry.kind == "power":
        return Power(name=entry.name, level=1)
    is_copied = entry.kind == "aptitude" and not _APTITUDES.isdisjoint(entry.tags)
    return Aptitude(name=entry.name, on=on or None) if is_copied else None


def _of_a_use(copier: Character, use: Use) -> Copy | None:
    """An effect comes at its lowest level, in a power of its own, which adds to none it has."""
    entry, source = use.entry, use.source
    if entry is None or entry.kind != "effect":
        is_first = use.template.get("from_level", 1) == 1
        return _of_an_entry(copier, entry, use.on) if entry and is_first else None
    if source is None or source.of or not _is_open(copier, entry):
        return None
    name, effects = suffixed(entry.name, source.name), (Effect(name=entry.name),)
    return Power(name=name, level=entry.level, element=source.element, effects=effects, own=True)


def _of_a_manoeuvre(copier: Character, owner: Character, key: str) -> Iterator[Copy | None]:
    row = owner.pack.find(key, "manoeuvre")
    for atom in (atom for clause in (row.needs if row else ()) for atom in atoms_of(clause)):
        entry = owner.pack.find(atom.name, "aptitude")
        if entry and owner.rank(entry.key):
            yield _of_an_entry(copier, entry)


def first_copy(copier: Character, owner: Character, used: Iterable[str]) -> Copy | None:
    """Of the first that it can copy. `used` has the names of uses, and the keys of manoeuvres."""
    for name in used:
        uses = (_of_a_use(copier, each) for each in owner.arsenal.uses if each.name == name)
        if found := next(filter(None, (*uses, *_of_a_manoeuvre(copier, owner, name))), None):
            return found
    return None


def strongest_copy(copier: Character, owner: Character) -> Attack | None:
    """The effect that deals most in the copier's hands."""
    found = []
    for use in owner.arsenal.uses:
        copy = _of_a_use(copier, use) if use.kind is Attack else None
        if isinstance(copy, Power) and copy.effects:
            group = copier.with_copies((copy,)).arsenal.groups[-1]
            for each in (each for each in group.uses if each.kind is Attack):
                with suppress(Refusal):
                    found.append((each.at(), copy.effects[0].name))
    plain = (each for each in found if each[0].damage and not (each[0].requires or each[0].when))
    attack, name = max(plain, key=lambda each: each[0].damage, default=(None, ""))
    return attack and replace(attack, name=name)
