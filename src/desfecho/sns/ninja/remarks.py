"""What on a sheet is outside the rules. Narrators bend these, so nothing here is refused."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from desfecho.errors import Phrase, Refusal, quoted
from desfecho.names import fold, spelling_of, unknown
from desfecho.sns.content.activities import Attack
from desfecho.sns.content.entries import Entry
from desfecho.sns.content.formulas import names_in
from desfecho.sns.content.index import APTITUDES, ARMOURS
from desfecho.sns.content.wording import prerequisites
from desfecho.sns.content.words import WEAPON_KINDS, words_of
from desfecho.sns.core.social import SOCIAL, SOCIAL_ATTRIBUTES
from desfecho.sns.core.terms import ABILITIES, ATTRIBUTES, SKILLS
from desfecho.sns.ninja import budget
from desfecho.sns.ninja.budget import MOVED_BASES, POOLS, allowance, budget_of, skill_points
from desfecho.sns.ninja.character import Character
from desfecho.sns.ninja.choices import Aptitude, Effect, Power
from desfecho.sns.ninja.near_names import near_name
from desfecho.sns.ninja.offers import effect_levels, fit, lacking_for, lineage_of, may_pick
from desfecho.sns.ninja.scores import BASE
from desfecho.sns.ninja.sheet import Taken


class Remark(NamedTuple):
    """`about` is the field of the sheet that it points at."""

    about: str
    phrase: Phrase


def remarks(sheet: Character) -> list[Remark]:
    found = [*_over_budget(sheet), *_moved_bases(sheet)]
    if lineage := lineage_of(sheet):
        found += (Remark("clan", each) for each in _prerequisites(sheet, sheet.clan, lineage))
    for power in sheet.powers:
        found += (Remark("powers", each) for each in _about_power(sheet, power))
    for aptitude in sheet.aptitudes:
        found += (Remark("aptitudes", each) for each in _about_aptitude(sheet, aptitude))
    for weapon in sheet.weapons:
        lacks = _prerequisites(sheet, weapon.name, sheet.weapon_entry(weapon))
        found += (Remark("weapons", each) for each in lacks)
    if armour := sheet.pack.find(sheet.armour, "armour"):
        found += (Remark("armour", each) for each in _prerequisites(sheet, sheet.armour, armour))
    elif sheet.armour and not sheet.absorption:
        phrase = Phrase(
            "{name} is not a listed armour, so it absorbs nothing. "
            "Give the absorption, or choose from: {choices}.",
            name=quoted(sheet.armour),
            choices=list(ARMOURS.values()),
        )
        found.append(Remark("armour", phrase))
    return found


def _over_budget(sheet: Character) -> Iterator[Remark]:
    if sheet.level is None:
        return
    for pool, (spent, allowed) in budget_of(sheet).items():
        if allowed is not None and spent > allowed:
            phrase = Phrase(
                "{what}: {spent} points spent, and level {level} gives {allowed} (SNS-56).",
                what=POOLS[pool],
                spent=spent,
                level=sheet.level,
                allowed=allowed,
            )
            yield Remark(pool, phrase)
    rule, bought = allowance(sheet.level), budget.bought(sheet)
    social = [(term, sheet.attributes.get(key, 0)) for key, term in SOCIAL_ATTRIBUTES.items()]
    capped: list[tuple[str, list[tuple[Any, int]], int]] = [
        ("attributes", [(ATTRIBUTES[key], n) for key, n in bought.items()], sheet.level),
        ("skills", [(SKILLS[key], n) for key, n in skill_points(sheet).items()], rule.limit),
        ("powers", [(each.name, each.level) for each in sheet.powers], rule.limit),
        ("social", social, rule.limit),
    ]
    for pool, values, most in capped:
        if over := [name for name, value in values if value > most]:
            phrase = Phrase(
                "{names}: over {most} points, the most for each at level {level} (SNS-56).",
                names=over,
                most=most,
                level=sheet.level,
            )
            yield Remark(pool, phrase)
    if under := [ATTRIBUTES[key] for key, value in bought.items() if value < rule.least_attribute]:
        phrase = Phrase(
            "{names}: under {least}, the least for each at level {level} (SNS-56).",
            names=under,
            least=rule.least_attribute,
            level=sheet.level,
        )
        yield Remark("attributes", phrase)


def _moved_bases(sheet: Character) -> Iterator[Remark]:
    moves = [sheet.base(key) - BASE for key in ABILITIES]
    if sum(moves) or sum(each for each in moves if each > 0) > MOVED_BASES:
        phrase = Phrase(
            "The four bases should add up to {total}, with at most {most} points moved (SNS-57).",
            total=BASE * len(moves),
            most=MOVED_BASES,
        )
        yield Remark("bases", phrase)


def _unlisted(
    sheet: Character, choice: Aptitude | Power | Effect, has_numbers: object, *kinds: str
) -> Iterator[Phrase]:
    """Any name is kept, so a slip in a listed one would silently lose its numbers."""
    name = getattr(choice, "effect", None) or choice.name
    if choice.own:
        return
    if sheet.pack.find(name, *kinds):
        yield Phrase(
            "{name} is listed, but this sheet has its own numbers for it, and keeps them. "
            "Remove those to use the listed one.",
            name=quoted(name),
        )
    elif not has_numbers and (nearest := near_name(sheet.pack, name, *kinds)):
        yield Phrase(
            "{name} is not listed, so only its name is kept. Did you mean {nearest}?",
            name=quoted(name),
            nearest=quoted(nearest),
        )


def _prerequisites(sheet: Character, name: str, entry: Entry) -> Iterator[Phrase]:
    if sheet.rules.follows_book and (lacking := lacking_for(sheet, entry)):
        yield Phrase("{name} needs {what} (SNS-16).", name=name, what=prerequisites(lacking))


def _about_power(sheet: Character, power: Power) -> Iterator[Phrase]:
    if listed := sheet.entry_for(power):
        yield from _prerequisites(sheet, power.name, listed)
    else:
        yield from _unlisted(sheet, power, power.element, "power")
    if not fit(effect_levels(sheet, power), power.level):
        yield Phrase(
            "{power} {level} has one effect for each level, of that level or lower (SNS-59).",
            power=power.name,
            level=power.level,
        )
    source = sheet.source_of(power) or listed
    for effect in power.effects:
        if (entry := sheet.entry_for(effect)) is None:
            yield from _unlisted(sheet, effect, effect.stated, "effect", "evolution")
        elif source and not may_pick(source, entry):
            yield Phrase(
                "{name} is not among the effects of {power} (SNS-61).",
                name=effect.name,
                power=source.term,
            )
        else:
            yield from _prerequisites(sheet, effect.name, entry)


def _about_aptitude(sheet: Character, aptitude: Aptitude) -> Iterator[Phrase]:
    for name in {name for bonus in aptitude.modifiers for name in names_in(bonus.value)}:
        try:
            sheet.in_formula(name)
        except Refusal as lack:
            yield Phrase("{name}: {problem}", name=aptitude.name, problem=lack)
    entry, on = sheet.entry_for(aptitude), aptitude.on or ""
    if entry is None:
        yield from _unlisted(sheet, aptitude, aptitude.modifiers, "aptitude")
        return
    yield from _prerequisites(sheet, aptitude.name, entry)
    attacks = sheet.arsenal.usual(Attack) if entry.takes in ("power", "weapon") else ()
    named = [each for each in attacks if fold(on) in words_of(each)]
    for name in Taken(entry, aptitude.name, 1, on).lent:
        if lent := sheet.pack.find(name, "aptitude"):
            yield from _prerequisites(sheet, name, lent)
        else:
            problem = unknown(name, APTITUDES.what, sheet.pack.spellings("aptitude"), ())
            yield Phrase("{name}: {problem}", name=aptitude.name, problem=problem)
    if entry.takes == "skill":
        if not (SKILLS.find(on) or SOCIAL.find(on) or spelling_of(on, sheet.skills)):
            yield Phrase("{name} does nothing until it names a skill.", name=aptitude.name)
    elif entry.takes == "power":
        if not (sheet.rank(fold(on)) or any(each.kind == "power" for each in named)):
            yield Phrase(
                "{name} does nothing until it names a power of this sheet.", name=aptitude.name
            )
    elif entry.takes == "weapon" and not (WEAPON_KINDS.find(on) or named):
        yield Phrase(
            "{name} does nothing until it names a weapon of this sheet, or a kind of weapon.",
            name=aptitude.name,
        )
