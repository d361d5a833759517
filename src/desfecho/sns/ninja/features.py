"""A sheet's numbers, with its entries' statuses and those that it holds in play worked in."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property, partial
from types import MappingProxyType
from typing import Any, ClassVar

from desfecho.errors import BadInput, Forbidden, Phrase, Refusal
from desfecho.frozen import frozen, replace
from desfecho.limits import check_kind
from desfecho.names import fold, pick, spelling_of
from desfecho.sns.content import formulas
from desfecho.sns.content.adjusting import Applied, sifted, spread, total
from desfecho.sns.content.conditions import Condition, Conditions, check_conditions
from desfecho.sns.content.elements import Adjustment, Swap
from desfecho.sns.content.entries import Entry
from desfecho.sns.content.index import CONDITIONS
from desfecho.sns.content.predicates import Facts, holds, undecided
from desfecho.sns.content.statuses import Status
from desfecho.sns.content.templates import Scope, made
from desfecho.sns.content.words import WORDS, spelled
from desfecho.sns.core import terms
from desfecho.sns.core.editions import DEFAULT_EDITION, Edition, edition_named
from desfecho.sns.core.rules import half_up
from desfecho.sns.core.social import SOCIAL, SOCIAL_SOURCES
from desfecho.sns.core.terms import ABILITIES, ATTRIBUTES, SIZES, SKILLS, SUBJECTS
from desfecho.sns.core.turns import Reserves
from desfecho.sns.ninja.scores import (
    ABILITY_ATTRIBUTES,
    BASE,
    SKILL_ATTRIBUTES,
    TRAINED_ONLY,
    size_shift,
)
from desfecho.sns.ninja.sheet import Sheet, Taken


@frozen()
class Features(Sheet):
    """`active` and `spent` are set by `Character.under`. They are no part of the sheet."""

    active: ClassVar[tuple[Status, ...]] = ()
    spent: ClassVar[Mapping[str, int]] = MappingProxyType({})

    @cached_property
    def rules(self) -> Edition:
        return edition_named(self.edition or DEFAULT_EDITION)

    # Scores

    def base(self, ability: str) -> int:
        return self.bases.get(ABILITIES.read(ability), BASE)

    def subject_named(self, name: str) -> str:
        """The key of an attribute, an ability or a skill, this sheet's own included."""
        if key := SUBJECTS.find(name):
            return key
        own = {skill: skill for skill in self.skills if skill not in SKILLS}
        if key := SOCIAL.find(name):  # a skill of the sheet's own by that name comes first
            listed = (skill for skill in own if SOCIAL.find(skill) == key)
            return spelling_of(name, own) or next(listed, key)
        known = {each: names.read(each) for names in (SUBJECTS, SOCIAL) for each in names.spellings}
        return pick(name, known | own, SUBJECTS.what)

    @cached_property
    def _swaps(self) -> tuple[Swap, ...]:
        """From the templates: a status's formulas may need the scores that these change."""
        always: list[Any] = [each.entry.always for each in self.taken if each.entry.always]
        listed = (swap for status in (*always, *self.active) for swap in status.swaps)
        return tuple(each for each in listed if isinstance(each, Swap))

    def swapped(self, score: str, facts: Facts | None = None) -> list[str]:
        """What may stand in for a score; with no `facts`, in any case at all."""
        known = facts or Facts(self)
        verdicts = ((s.use, undecided(s.when, known)) for s in self._swaps if s.score == score)
        return [use for use, left in verdicts if left == () or (left and facts is None)]

    def value(self, name: str, facts: Facts | None = None) -> int | None:
        """An attribute, ability or skill without modifiers; None if it cannot be derived.

        With `facts`, it is the value for that one roll.
        """
        key = self.subject_named(name)
        if facts is not None:
            check_kind(facts, Facts, Phrase("Requirement"))
        swaps = self.swapped(key, facts) if self._swaps else []
        values = [self._own_value(key, [each for each in swaps if each in ATTRIBUTES])]
        if facts:
            whole = (each for each in swaps if each not in ATTRIBUTES or key in ATTRIBUTES)
            values += map(self.value, whole)
        return max((each for each in values if each is not None), default=None)

    def _own_value(self, key: str, other_attributes: list[str]) -> int | None:
        for listed in (self.attributes, self.abilities, self.skills):
            if key in listed:
                return listed[key]
        if key in SOCIAL_SOURCES:
            whole, halved = SOCIAL_SOURCES[key]
            first, second = self.attributes.get(whole), self.value(halved)
            return None if first is None or second is None else first + half_up(second)
        usual = ABILITY_ATTRIBUTES.get(key) or SKILL_ATTRIBUTES.get(key)
        by_size = key in ABILITIES and self.rules.size_helps_attacks  # SNS-48: it is no skill
        sources = [
            self.attributes[each] - (size_shift(each, self.size) if by_size else 0)
            for each in (usual, *other_attributes)
            if usual and each and each in self.attributes
        ]
        points = self.skill_points.get(key, 0)
        if not sources or (key in TRAINED_ONLY and not points):
            return None
        source = max(sources)
        return self.bases.get(key, BASE) + source if key in ABILITIES else half_up(source) + points

    def required_value(self, name: str, facts: Facts | None = None) -> int:
        """`value`, or a refusal that says what the sheet lacks."""
        if (value := self.value(name, facts)) is not None:
            return value
        key = self.subject_named(name)
        if key in TRAINED_ONLY:
            raise Forbidden(
                "SNS-29",
                "{skill} needs training, and {name}'s sheet does not list it.",
                skill=SKILLS[key],
                name=self.name,
            )
        raise self.lacks(SUBJECTS.get(key) or SOCIAL[key])

    def lacks(self, what: object) -> BadInput:
        return BadInput(
            "{name}'s sheet has no {what}, nor the numbers to derive it. Add it to the sheet.",
            name=self.name,
            what=what,
        )

    def meets(self, name: str, minimum: int) -> bool:
        """SNS-16: a prerequisite looks at the value without modifiers."""
        terms.PRECISION.check(minimum)
        value = self.value(name)
        return value is not None and value >= minimum

    def in_formula(self, key: str) -> int:
        """The value that a formula uses. A skill that needs training and has none is 0."""
        if key.startswith("["):
            return self.rank(fold(key[1:-1]))
        if key == "campaign level":
            if self.level is None:
                raise self.lacks(terms.LEVEL.what)
            return self.level
        if key in ("vitality", "chakra"):
            return (self.max_vitality if key == "vitality" else self.max_chakra) or 0
        if key in formulas.NAMES and key not in SUBJECTS and key not in SOCIAL:
            return 0
        return (self.value(key) or 0) if key in TRAINED_ONLY else self.required_value(key)

    # What a clause may ask

    def fact(self, key: str) -> int:
        facts: dict[str, Callable[[], int]] = {
            "minion": lambda: self.minion,
            "aptitudes": lambda: len(self.aptitudes),
            "powers": lambda: len(self.powers),
            "size": lambda: list(SIZES).index(self.current_size) + 1,
            "book rules": lambda: self.rules.follows_book,
            "campaign level": lambda: self.level or 0,
            "an unarmed attack": self._lists_unarmed,
            "a large weapon": self._holds_a_large_weapon,
            "a lineage": lambda: any(
                each.entry.of or each.entry.kind in ("clan", "hijutsu") for each in self.taken
            ),
        }
        return facts[key]() if key in facts else self._own_score(key)

    def _own_score(self, key: str) -> int:
        # A swap's own clause may ask for a score, so this one takes every swap for granted.
        swaps = [each.use for each in self._swaps if each.score == key and each.use in ATTRIBUTES]
        return self._own_value(key, swaps) or 0

    def _holds_a_large_weapon(self) -> bool:
        return False

    def _lists_unarmed(self) -> bool:
        written = (each for each in self.attacks if each.kind == "melee")
        return any(
            each.unarmed or (each.weight, each.weapon) == (None, None) for each in written
        ) or any("unarmed" in self.weapon_entry(each).tags for each in self.weapons)

    @cached_property
    def _ranks(self) -> dict[str, list[tuple[int, str]]]:
        """By each spelling of what the sheet has: its rank, and what it was taken on.

        The rank of a tag is the number of its entries that have it.
        """
        found: list[tuple[Iterable[str], int, str]] = [
            *((each.entry.spellings, each.rank, each.on) for each in self.taken),
            *((map(fold, each.entry.counts_as), each.rank, "") for each in self.taken),
            *((self.weapon_entry(each).spellings, 1, "") for each in self.weapons),
        ]
        found += [((fold(a.name),), 1, a.on or "") for a in self.aptitudes if not self.entry_for(a)]
        found += [((fold(p.name),), p.level, "") for p in self.powers if not self.entry_for(p)]
        for entry in filter(None, (self.entry_for(e) for p in self.powers for e in p.effects)):
            base = self.pack.find(entry.of[0], "effect") if entry.kind == "evolution" else None
            found.append(((base or entry).spellings, entry.level, ""))
        ranks: dict[str, list[tuple[int, str]]] = {}
        for spellings, rank, on in found:
            for each in spellings:
                ranks.setdefault(each, []).append((rank, fold(on)))
        entries = {each.entry.key: each.entry for each in self.taken}.values()
        tagged = Counter(fold(tag) for each in entries for tag in each.tags)
        return {tag: [(count, "")] for tag, count in tagged.items()} | ranks

    def rank(self, name: str, on: frozenset[str] | None = None) -> int:
        """Of a folded name, which may say what it was taken on: `especialista (desarmado)`."""
        if name not in self._ranks and name.endswith(")"):
            name, _, chosen = (each.strip() for each in name[:-1].partition("("))
            skill = SKILLS.get(SKILLS.find(chosen) or "")
            on = spelled(skill.spellings if skill else (WORDS.find(chosen) or chosen,))
        listed = self._ranks.get(name, ())
        return max((rank for rank, chosen in listed if on is None or chosen in on), default=0)

    def has(self, aptitude: str) -> bool:
        """Whether the sheet has this listed aptitude."""
        entry = self.pack.find(aptitude, "aptitude") or self.pack.read(aptitude, "aptitude")
        return any(each.entry is entry for each in self.taken)

    def stage(self, name: str) -> int:
        """Of a status that is on, by its folded name or one of its tags."""
        return max((s.level or 1 for s in self.statuses if name in names_of(s)), default=0)

    def is_on(self, state: str) -> bool:
        return not state or any(fold(state) in names_of(each) for each in self.active)

    def points_spent(self, pool: str) -> int:
        return self.spent.get(pool_key(pool), 0)

    # Statuses

    def scope(self, values: Mapping[str, int], near: Entry | None = None, on: str = "") -> Scope:
        """For what must always work out: a score that the sheet lacks is 0."""

        def value_of(key: str) -> int:
            with suppress(Refusal):
                if key in ("vitality", "chakra"):  # these follow from the statuses
                    return 0
                return values[key] if key in values else self.in_formula(key)
            return 0

        return Scope(value_of, partial(self.pack.template, near=near), on)

    @cached_property
    def common_entries(self) -> tuple[Taken, ...]:
        """The rules and techniques that anyone has who meets what they need."""
        listed = (each for kind in ("rule", "technique") for each in self.pack.open_to(self, kind))
        return tuple(Taken(each, each.name) for each in listed)

    @cached_property
    def current_size(self) -> str:
        return next((each.size for each in reversed(self.active) if each.size), self.size)

    def _always(self, taken: Taken) -> Iterator[Status]:
        if template := taken.entry.always:
            rank = min(taken.rank, 100)
            scope = self.scope({"level": rank, "power": rank}, taken.entry, taken.on)
            tags = (*taken.entry.tags, *template.get("tags", ()), taken.entry.term.en)
            status = made(template.stating(name=taken.name, tags=tags), scope)
            yield replace(status, adjusts=tuple(self._on_chosen(status.adjusts, taken.on)))

    def _on_chosen(self, adjusts: Iterable[Adjustment], on: str) -> Iterator[Adjustment]:
        for each in adjusts:
            if "chosen" not in each.to:
                yield each
            elif key := SUBJECTS.find(on) or SOCIAL.find(on):
                yield replace(each, to=(key,))
            elif own := spelling_of(on, self.skills):
                yield replace(each, to=("tests",), when=(*each.when, fold(own).replace(" ", "_")))

    def _of_size(self) -> Iterator[Status]:
        size = self.current_size
        if size != self.size:
            shift = size_shift("strength", size) - size_shift("strength", self.size)
            grown = Adjustment(to=("strength", "vigour"), by=shift, stacks=True)
            yield Status(name=SIZES[size].pt, adjusts=(grown,))
        if self.rules.size_helps_attacks and (entry := self.pack.find(size, "size")):
            yield from self._always(Taken(entry, entry.name))

    @cached_property
    def _lasting(self) -> tuple[Status, ...]:
        return tuple(s for each in (*self.taken, *self.common_entries) for s in self._always(each))

    @cached_property
    def statuses(self) -> tuple[Status, ...]:
        """Those that it always has, those that are on, and those that these include."""
        found = [*self._lasting, *self._of_size()]
        on = {name for each in self.active for name in names_of(each)}
        found = [each for each in found if on.issuperset(map(fold, each.requires))]
        found += self.active
        included: set[str] = set()
        for status in found:  # it grows as it is read
            for entry in filter(None, (self.pack.find(name, "status") for name in status.includes)):
                if entry.key not in included:
                    included.add(entry.key)
                    found += self._always(Taken(entry, entry.name))
        immune = {fold(name) for status in found for name in status.immune}
        return tuple(each for each in found if immune.isdisjoint(names_of(each)))

    def is_immune(self, names: Iterable[str]) -> bool:
        return not self._immunities.isdisjoint(map(fold, names))

    @cached_property
    def _immunities(self) -> frozenset[str]:
        listed = (name for status in self.statuses for name in status.immune)
        return frozenset(CONDITIONS.find(name) or fold(name) for name in listed)

    def bearing(self, given: Conditions) -> tuple[Condition, ...]:
        """These conditions and those that its statuses include, but for any it is immune to."""
        included = (CONDITIONS.find(name) for status in self.statuses for name in status.includes)
        held = check_conditions([*check_conditions(given), *filter(None, included)])
        return tuple(each for each in held if each.name not in self._immunities)

    def has_trait(self, name: str, facts: Facts | None = None) -> bool:
        traits = (each for status in self.statuses for each in status.traits if each.name == name)
        return any(holds(each.when, facts or Facts(self)) for each in traits)

    @cached_property
    def adjustments(self) -> tuple[list[Applied], list[Applied]]:
        """Those that always count, and those that depend on what is being done."""
        jealous = [each for each in self.statuses if each.has_trait("own damage only")]
        found: list[Applied] = []
        for status in self.statuses:
            for each in status.adjusts:
                cancelled = jealous and status not in jealous and each.by > 0 and not each.stacks
                listed = spread([each], status.name)
                found += (a for a in listed if not (cancelled and a.to in ("damage", "strength")))
        return sifted(found, Facts(self))

    def adjusted(self, to: str) -> int:
        return total(self.adjustments[0], to)

    def _stated_or(self, stated: int | None, derived: int | None, to: str) -> int | None:
        """A stated value is final, but for the states that are on."""
        if stated is None:
            return None if derived is None else derived + self.adjusted(to)
        on = {each.name for each in self.statuses} - {each.name for each in self.taken}
        return stated + total((each for each in self.adjustments[0] if each.name in on), to) * bool(
            self.active
        )

    # Derived numbers

    @property
    def fails_tests(self) -> bool:
        """SNS-53: a minion fails every attribute and skill test, unless it is a partner."""
        return self.minion and not (self.partner_tests is not None and self.rules.follows_book)

    @cached_property
    def max_vitality(self) -> int | None:
        if self.minion and self.vitality is None:
            return 1  # SNS-53
        vigour = self.attributes.get("vigour")
        if self.vitality is not None or vigour is None or self.level is None:
            return self.vitality
        return max(1, 10 + 3 * vigour + 5 * self.level + self.adjusted("vitality"))

    @cached_property
    def max_chakra(self) -> int | None:
        spirit = self.attributes.get("spirit")
        if self.chakra is not None or spirit is None:
            return self.chakra
        return max(0, 10 + 3 * spirit + self.adjusted("chakra"))

    @property
    def initiative_bonus(self) -> int | None:
        agility, alertness = self.value("agility"), self.value("alertness")
        derived = None if agility is None or alertness is None else agility + alertness
        return self._stated_or(self.initiative, derived, "initiative")

    @property
    def speed(self) -> int | None:
        """SNS-57: the metres covered in a move action."""
        agility = self.attributes.get("agility")
        derived = None if agility is None else 10 + half_up(agility)
        metres = self._stated_or(self.movement, derived, "movement")
        least = self.rules.follows_book and self.movement != 0  # SNS-48
        return None if metres is None else max(int(least), metres)

    @cached_property
    def total_absorption(self) -> int:
        return self.absorption or max(0, self.adjusted("absorption"))

    def adjusted_for(self, to: str, facts: Facts) -> int:
        """With those that count only in this case."""
        always, sometimes = self.adjustments
        return total((*always, *sifted((a for a in sometimes if a.to == to), facts)[0]), to)

    def hardness_against(self, facts: Facts) -> int:
        """SNS-44: the body's highest."""
        return max(self.total_hardness, self.adjusted_for("hardness", facts))

    @cached_property
    def total_hardness(self) -> int:
        held = (each.hardness for each in self.statuses)
        return max(self.hardness, self.adjusted("hardness"), *held)

    def reserves(self) -> Reserves:
        """Full vitality, chakra, absorption and actions."""
        return Reserves(self.max_vitality, self.max_chakra, absorption=self.total_absorption)


def names_of(status: Status) -> frozenset[str]:
    return spelled((status.name, status.group, *status.tags))


def pool_key(name: str) -> str:
    return f"pool:{fold(name)}"
