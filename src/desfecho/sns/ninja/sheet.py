"""What a sheet says, and which of the pack's entries that gives it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import KW_ONLY, field
from functools import cached_property
from typing import Any, ClassVar, Literal, NamedTuple

from desfecho.errors import BadInput, Forbidden, Phrase
from desfecho.frozen import frozen, replace
from desfecho.keyed.fields import store
from desfecho.limits import (
    NOTES_LENGTH,
    Limit,
    check_each,
    check_flags,
    check_kind,
    check_list,
    check_name,
    check_text,
)
from desfecho.names import fold, unknown
from desfecho.sns.content.activities import ATTACK, TECHNIQUE, Attack, Technique
from desfecho.sns.content.entries import Entry
from desfecho.sns.content.index import APTITUDES, ARMOURS, POWERS, WEAPONS
from desfecho.sns.content.pack import BOOK, Pack
from desfecho.sns.content.statuses import HARDNESS, OWN_CONDITION, Status
from desfecho.sns.content.templates import Template
from desfecho.sns.core import terms
from desfecho.sns.core.editions import edition_name
from desfecho.sns.core.modifiers import MODIFIERS, Modifier
from desfecho.sns.core.social import ALL_ATTRIBUTES
from desfecho.sns.core.terms import ABILITIES, ATTRIBUTES, SKILLS
from desfecho.sns.ninja.choices import ITEM, Aptitude, Effect, Item, Power, Weapon
from desfecho.sns.ninja.scores import BASES, MOVEMENT, SKILL_POINTS, check_attribute_cap
from desfecho.sns.ninja.scores import check_numbers as numbers

MONEY = Limit(Phrase("Money"), -(10**9), 10**9)
EXPERIENCE = Limit(Phrase("Experience"), 0, 10**9)
CONSUMABLE = "consumable"  # the tag of an entry whose every use takes one from the sheet
# Sheets of this format version added their own numbers to what it listed.
_ADDED_TO = 2


class Taken(NamedTuple):
    """An entry by the `name` on the sheet. `rank` is a power's level, or the times bought."""

    entry: Entry
    name: str
    rank: int = 1
    on: str = ""

    @property
    def lent(self) -> list[str]:
        """The two aptitudes that it was taken on, if it is of those that take them."""
        names = self.on.split("+")[:2] if self.entry.takes == "aptitudes" else ()
        return [each.strip() for each in names if each.strip()]


def _written(given: Iterable[Any], kind: type, what: Phrase) -> tuple[Any, ...]:
    return tuple(
        each if isinstance(each, Template) and each.build is kind else check_kind(each, kind, what)
        for each in check_list(given, what)
    )


@frozen()
class Sheet:
    """`abilities`, `skills`, `vitality`, `chakra`, `initiative`, `movement` and `absorption`
    override what is derived.

    `attacks`, `techniques`, `conditions` and `modifiers` are those written out; one with a formula
    is a `Template`. `defence` is the standing one; `deflects` is a means, other than a weapon, to
    block projectiles. `entries` are those of a table's own pack that it uses.
    """

    game: ClassVar[Literal["sns"]] = "sns"

    name: str
    level: int | None = None
    size: str = "medium"
    attributes: Mapping[str, int] = field(default_factory=dict)
    abilities: Mapping[str, int] = field(default_factory=dict)
    skills: Mapping[str, int] = field(default_factory=dict)
    vitality: int | None = None
    chakra: int | None = None
    initiative: int | None = None
    attacks: tuple[Attack, ...] = ()
    techniques: tuple[Technique, ...] = ()
    defence: str = "dodge"
    deflects: bool = False
    modifiers: tuple[Modifier, ...] = ()
    notes: str = ""
    _: KW_ONLY
    hardness: int = 0  # SNS-44
    absorption: int = 0
    minion: bool = False  # SNS-53
    partner_tests: int | None = None  # a partner rolls attributes and skills, with this added
    kawarimi: bool | None = None  # SNS-46. None: allowed when named, but not offered
    uncapped: bool = False  # an attribute may pass the campaign level
    clan: str = ""
    bases: Mapping[str, int] = field(default_factory=dict)
    skill_points: Mapping[str, int] = field(default_factory=dict)
    movement: int | None = None
    aptitudes: tuple[Aptitude, ...] = ()
    powers: tuple[Power, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    armour: str = ""
    conditions: tuple[Status, ...] = ()
    items: tuple[Item, ...] = ()
    money: int = 0
    experience: int = 0
    edition: str | None = None  # the one that it was made for, if it says
    entries: tuple[Entry, ...] = ()

    def __post_init__(self) -> None:
        check_name(self.name, Phrase("Name"))
        check_text(self.clan, Phrase("Clan"))
        check_text(self.armour, ARMOURS.what)
        check_text(self.notes, Phrase("Notes"), NOTES_LENGTH, lines=True)
        check_flags(deflects=self.deflects, minion=self.minion, uncapped=self.uncapped)
        check_flags(kawarimi=False if self.kawarimi is None else self.kawarimi)
        HARDNESS.check(self.hardness)
        terms.ABSORPTION.check(self.absorption)
        terms.MODIFIER.check_optional(self.partner_tests)
        MOVEMENT.check_optional(self.movement)
        MONEY.check(self.money)
        EXPERIENCE.check(self.experience)
        terms.LEVEL.check_optional(self.level)
        terms.VITALITY.check_optional(self.vitality)
        terms.CHAKRA.check_optional(self.chakra)
        terms.INITIATIVE.check_optional(self.initiative)
        store(
            self,
            edition=None if self.edition is None else edition_name(self.edition),
            size=terms.SIZES.read(self.size),
            attributes=numbers(self.attributes, ALL_ATTRIBUTES, terms.ATTRIBUTE),
            abilities=numbers(self.abilities, ABILITIES, terms.PRECISION),
            skills=numbers(self.skills, SKILLS, terms.PRECISION, own=True),
            bases=numbers(self.bases, ABILITIES, BASES),
            skill_points=numbers(self.skill_points, SKILLS, SKILL_POINTS),
            attacks=_written(self.attacks, Attack, ATTACK),
            techniques=_written(self.techniques, Technique, TECHNIQUE),
            modifiers=check_each(self.modifiers, Modifier, MODIFIERS),
            aptitudes=check_each(self.aptitudes, Aptitude, APTITUDES.what),
            powers=check_each(self.powers, Power, POWERS.what),
            weapons=check_each(self.weapons, Weapon, WEAPONS.what),
            conditions=_written(self.conditions, Status, OWN_CONDITION),
            items=check_each(self.items, Item, ITEM),
            entries=check_each(self.entries, Entry, Phrase("Entry")),
        )
        if self.kawarimi is None and (self.powers or self.aptitudes):
            store(self, kawarimi=True)  # SNS-46: a ninja, and not a beast or a thug
        self._check_caps()

    def _check_caps(self) -> None:
        """A sheet that spends points is pointed out instead, as for the rest of its budget."""
        for attribute, value in self.attributes.items():
            if attribute in ATTRIBUTES and not self.uncapped:
                try:
                    check_attribute_cap(attribute, value, self.level, size=self.size)
                except Forbidden:
                    if not (self.powers or self.aptitudes or self.skill_points or self.bases):
                        raise
                    store(self, uncapped=True)

    @cached_property
    def pack(self) -> Pack:
        return Pack(self.entries) if self.entries else BOOK

    @cached_property
    def written_names(self) -> frozenset[str]:
        written: tuple[Any, ...] = (
            *self.attacks,
            *self.techniques,
            *self.conditions,
            *self.modifiers,
        )
        return frozenset(fold(each.name) for each in written)

    def entry_for(self, choice: Aptitude | Power | Effect) -> Entry | None:
        """The listed entry that a choice is, unless the sheet has its own by that name."""
        has_numbers: object
        if isinstance(choice, Effect):
            entry = self.pack.find(choice.effect or choice.name, "effect", "evolution")
            has_numbers = choice.stated and not choice.effect
        elif isinstance(choice, Power):
            entry = self.pack.find(choice.name, "power")
            picks = entry and entry.effects
            has_numbers = not picks and any(each.stated for each in choice.effects)
        else:
            entry, has_numbers = self.pack.find(choice.name, "aptitude"), choice.modifiers
        if entry is None or choice.own is not None:
            return None if choice.own else entry
        is_written = has_numbers or not self.written_names.isdisjoint(entry.spellings)
        return None if is_written and entry.since > _ADDED_TO else entry

    def weapon_entry(self, weapon: Weapon) -> Entry:
        if entry := self.pack.find(name := weapon.weapon or weapon.name, "weapon"):
            return entry
        raise BadInput(
            "{problem} A weapon that is not listed goes under “attacks”, with its numbers.",
            problem=unknown(name, WEAPONS.what, self.pack.spellings("weapon"), WEAPONS.values()),
        )

    def _picked(self) -> Iterator[Taken]:
        if self.clan and (entry := self.pack.find(self.clan, "clan", "hijutsu")):
            yield Taken(entry, self.clan)
        for aptitude in self.aptitudes:
            if entry := self.entry_for(aptitude):
                yield Taken(entry, aptitude.name, 1, aptitude.on or "")
        for power in self.powers:
            if entry := self.entry_for(power):
                yield Taken(entry, power.name, power.level)
        if self.armour and (entry := self.pack.find(self.armour, "armour")):
            yield Taken(entry, self.armour)
        for item in self.items:
            entry = self.pack.find(item.name, "item")
            if entry and (item.count or CONSUMABLE in entry.tags):  # its use is then refused
                yield Taken(entry, item.name, item.count)

    @cached_property
    def wielded(self) -> tuple[Weapon, ...]:
        """Its weapons, and those among its items that are used up."""
        known = [self.weapon_entry(each) for each in self.weapons]
        carried = []
        for item in self.items:
            entry = self.pack.find(item.name, "weapon")
            is_new = entry not in known and fold(item.name) not in self.written_names
            if entry and CONSUMABLE in entry.tags and is_new:
                known.append(entry)
                carried.append(Weapon(name=item.name))
        return (*self.weapons, *carried)

    def stock(self, name: str) -> list[Item]:
        """The rows that count an item, by any of its names."""
        entry = self.pack.find(name, "item", "weapon")
        names = entry.spellings if entry else {fold(name)}
        return [each for each in self.items if fold(each.name) in names]

    def items_without(self, name: str, count: int) -> tuple[Item, ...]:
        rows, left = self.stock(name), []
        for item in self.items:
            taken = min(count, item.count) if item in rows else 0
            count -= taken
            left.append(replace(item, count=item.count - taken))
        return tuple(left)

    def is_on(self, state: str) -> bool:
        """With no state named, it is."""
        return not state

    def source_of(self, power: Power) -> Entry | None:
        """The listed power whose effects, common value and additions it has."""
        listed = self.entry_for(power)
        if listed and listed.effects:
            return listed
        if listed and listed.counts_as:
            return self.pack.find(listed.counts_as[-1], "power")
        return self.pack.find(power.nature or (listed and listed.element) or "", "power")

    @cached_property
    def taken(self) -> tuple[Taken, ...]:
        """Each once for each thing that it was taken on, with the aptitudes that these give."""
        found: dict[tuple[str, str, str], Taken] = {}
        for each in self._picked():
            key = (each.entry.kind, each.entry.key, _choice_key(each))
            if (earlier := found.get(key)) and each.entry.kind == "power":
                each = earlier._replace(rank=max(earlier.rank, each.rank))
            elif earlier:
                each = earlier._replace(rank=earlier.rank + each.rank)
            found[key] = each
        givers = list(found.values())
        while givers:
            giver = givers.pop()
            lent = giver.lent if self.is_on(giver.entry.lends_while) else ()
            for given in (Aptitude(name=name) for name in (*giver.entry.gives, *lent)):
                if entry := self.pack.find(given.name, "aptitude"):
                    on = given.on or ("" if entry.takes else giver.entry.name)
                    each = Taken(entry, entry.name, 1, on)
                    if found.setdefault((entry.kind, entry.key, _choice_key(each)), each) is each:
                        givers.append(each)
        return tuple(found.values())


def _choice_key(taken: Taken) -> str:
    return (SKILLS.find(taken.on) or fold(taken.on)) if taken.entry.takes else ""
