"""A legal ninja of any level, made from one of the pack's starting points."""

from collections.abc import Callable, Iterator, Mapping
from operator import attrgetter
from typing import Any

from desfecho.errors import Phrase
from desfecho.frozen import replace
from desfecho.limits import check_kind, check_name
from desfecho.names import Term, Vocabulary, fold, pick
from desfecho.sns.content.entries import Entry
from desfecho.sns.content.index import listed
from desfecho.sns.content.pack import BOOK, Pack
from desfecho.sns.content.predicates import unmet
from desfecho.sns.content.starts import Start, numbered, split_pick
from desfecho.sns.content.words import WEAPON_KINDS
from desfecho.sns.core import terms
from desfecho.sns.core.social import SOCIAL_ATTRIBUTES
from desfecho.sns.ninja import offers
from desfecho.sns.ninja.budget import APTITUDE_COST, FIRST_LEVEL, FREE_APTITUDES, allowance
from desfecho.sns.ninja.carrying import carrying
from desfecho.sns.ninja.character import Character
from desfecho.sns.ninja.choices import Aptitude, Effect, Power, Weapon
from desfecho.sns.ninja.features import Features

Word = Callable[[Term], str]
WORDS: dict[str, Word] = {"pt": attrgetter("pt"), "en": attrgetter("en")}
STARTS = listed("start")
STYLE = "style"  # the tag of a starting point that is a way to fight, and not a lineage's
STYLES: Vocabulary[str] = Vocabulary(
    STARTS.what, lambda: {e.key: e.term for e in BOOK.entries("start") if STYLE in e.tags}
)


def _plans(pack: Pack, entry: Entry, level: int) -> Iterator[Start]:
    """Its own, then those that it is like."""
    seen: list[Entry] = []
    while entry.start and entry not in seen:
        seen.append(entry)
        if level >= entry.start.from_level:
            yield entry.start
        entry = pack.read(entry.start.like, "start") if entry.start.like else entry


def _shared_out(points: int, shares: Mapping[str, int], least: int, most: int) -> dict[str, int]:
    """One point at a time, to whichever is furthest behind its share."""
    values = dict.fromkeys(shares, least)
    for _ in range(points - least * len(shares)):
        if open_ := [key for key, value in values.items() if value < most]:
            values[max(open_, key=lambda key: shares[key] / (values[key] + 1))] += 1
    return values


def _filled(points: int, keys: list[str], most: int) -> dict[str, int]:
    """The first is filled up before the next gets any."""
    values = {key: min(most, points - most * place) for place, key in enumerate(keys)}
    return {key: value for key, value in values.items() if value > 0}


class _Spending:
    """`sheet` is all that has been bought so far."""

    def __init__(self, pack: Pack, entry: Entry, level: int, word: Word) -> None:
        self._plans, self._word = [*_plans(pack, entry, level)], word
        self._pack, self._rule = pack, allowance(level)
        rule, shares = self._rule, self._numbers("shares")
        main, social = (
            {key: shares.get(key, 1) for key in keys}
            for keys in (terms.ATTRIBUTES, SOCIAL_ATTRIBUTES)
        )
        skills = list(dict.fromkeys((*self._list("skills"), *terms.SKILLS)))
        self._points = rule.powers
        self.values: dict[str, Any] = {
            "level": level,
            "clan": next(iter(entry.of), ""),
            "attributes": _shared_out(rule.attributes, main, rule.least_attribute, level)
            | _shared_out(rule.social, social, 0, rule.limit),
            "bases": self._numbers("bases"),
            "skill_points": _filled(rule.skills, skills, rule.limit),
            "kawarimi": True,
            "entries": pack.own,
        }
        self.sheet = Features(entry.name, **self.values)
        for text in self._list("free"):
            if len(self.sheet.aptitudes) < FREE_APTITUDES:
                self._buy(text, 0)
        for text in self._list("buys"):
            if self._points:
                self._buy(text, APTITUDE_COST)
        self._finish()

    def _list(self, key: str) -> list[str]:
        return [each for plan in self._plans for each in getattr(plan, key)]

    def _numbers(self, key: str) -> dict[str, int]:
        return dict(map(numbered, reversed(self._list(key))))

    def _take(self, cost: int, **values: Any) -> None:
        """Unless an earlier purchase rules this one out."""
        sheet = replace(self.sheet, **values)
        picks = (each.entry for each in sheet.taken if each.entry.kind in ("power", "aptitude"))
        if not any(unmet(e.needs, sheet) and not unmet(e.needs, self.sheet) for e in picks):
            self.sheet, self._points = sheet, self._points - cost
            self.values |= values

    def _allows(self, entry: Entry, power: Power | None = None) -> bool:
        return not offers.lacking_to_add(self.sheet, entry, power)

    def _buy(self, text: str, cost: int) -> None:
        name, on, most = (text, "", 0) if self._pack.find(text, "power") else split_pick(text)
        entry = self._pack.find(name, "power") or self._pack.read(name, "aptitude")
        if entry.kind == "power":
            self._raise(entry, most or self._rule.limit)
            return
        named = (names[key] for names in (terms.SUBJECTS, WEAPON_KINDS) if (key := names.find(on)))
        power = self._pack.find(on, "power") if entry.takes == "power" else None
        on = self._word(power.term) if power else next(map(self._word, named), on)
        new = Aptitude(name=self._word(entry.term), on=on or None)
        is_had = new in self.sheet.aptitudes if cost else self.sheet.rank(fold(entry.name))
        is_open = cost <= self._points and (not is_had or self._may_repeat(entry, cost))
        is_idle = cost and entry.takes == "power" and not self.sheet.rank(fold(on))
        if is_open and not is_idle and self._allows(entry):
            self._take(cost, aptitudes=(*self.sheet.aptitudes, new))

    def _may_repeat(self, entry: Entry, cost: int) -> bool:
        return bool(cost) and self.sheet.rank(fold(entry.name)) < entry.times

    def _raise(self, entry: Entry, most: int) -> None:
        powers, name = {each.name: each for each in self.sheet.powers}, self._word(entry.term)
        before = powers[name].level if name in powers else 0
        level = min(most, self._rule.limit, before + self._points)
        if level > before and self._allows(entry):
            powers[name] = Power(name=name, level=level)
            self._take(level - before, powers=tuple(powers.values()))

    def _with_effects(self, power: Power, known: list[Entry]) -> Power:
        """For each level the best that it allows: where it can, one that no other power has."""
        source, names = self.sheet.source_of(power), dict.fromkeys(self._list("effects"))
        wanted = filter(None, (self._pack.find(name, "effect", "evolution") for name in names))
        left = [each for each in wanted if source and offers.may_pick(source, each)]
        taught = offers.known_effects(self.sheet, power)
        left = sorted((each for each in left if each not in taught), key=known.__contains__)
        for slot in range(1, power.level + 1):
            fitting = (each for each in left if each.level <= slot and self._allows(each, power))
            if entry := next(fitting, None):
                left.remove(entry)
                known.append(entry)
                effect = Effect(name=self._word(entry.term))
                power = replace(power, effects=(*power.effects, effect))
        return power

    def _finish(self) -> None:
        sheet, known = self.sheet, list[Entry]()
        gear = (self._pack.find(name, "weapon", "armour") for name in self._list("gear"))
        usable = [(e.kind, self._word(e.term)) for e in gear if e and self._allows(e)]
        names = dict.fromkeys(name for kind, name in usable if kind == "weapon")
        self.values |= {
            "powers": tuple(self._with_effects(each, known) for each in sheet.powers),
            "aptitudes": tuple(
                each
                for each in sheet.aptitudes
                if self._pack.read(each.name, "aptitude").takes != "power"
                or sheet.rank(fold(each.on or ""))
            ),
            "weapons": tuple(Weapon(name=name) for name in names),
            "armour": next((name for kind, name in usable if kind == "armour"), ""),
        }


def starting_point(
    style: str,
    *,
    level: int = FIRST_LEVEL,
    name: str | None = None,
    lang: str = "pt",
    pack: Pack = BOOK,
) -> Character:
    """A ninja of a style, a clan or a hijutsu, with the points of `level` spent."""
    entry = check_kind(pack, Pack, Phrase("Entry")).read(check_name(style, STARTS.what), "start")
    word = pick(lang, WORDS, Phrase("Language"))
    spent = _Spending(pack, entry, terms.LEVEL.check(level), word)
    return carrying(Character(word(entry.term) if name is None else name, **spent.values), pack)
