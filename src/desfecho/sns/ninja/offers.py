"""What a sheet may pick next, and what it lacks for the rest (SNS-16, SNS-59)."""

from collections.abc import Iterable
from contextlib import suppress

from desfecho.errors import Refusal
from desfecho.frozen import replace
from desfecho.names import fold
from desfecho.sns.content.entries import Entry
from desfecho.sns.content.predicates import unmet
from desfecho.sns.ninja.choices import Power
from desfecho.sns.ninja.features import Features

LINEAGES = ("clan", "hijutsu")


def lineage_of(sheet: Features) -> Entry | None:
    return sheet.pack.find(sheet.clan, *LINEAGES) if sheet.clan else None


def opens(lineage: Entry, entry: Entry) -> bool:
    """Whether an entry is restricted to a clan or a hijutsu, or is named by it."""
    own = {*lineage.spellings, *map(fold, lineage.opens)}
    return not own.isdisjoint(map(fold, (*entry.of, entry.name)))


def step_before(sheet: Features, evolution: Entry) -> Entry | None:
    """The evolution, or else the effect, that this one follows."""
    steps = (each for each in sheet.pack.entries("evolution") if each.of == evolution.of)
    earlier = (each for each in steps if each.level < evolution.level)
    last = max(earlier, key=lambda each: each.level, default=None)
    return last or sheet.pack.find(evolution.of[0], "effect")


def known_effects(sheet: Features, power: Power) -> list[Entry]:
    """Those picked for each purchase of this power, and those that other entries teach it."""
    same = [each for each in sheet.powers if fold(each.name) == fold(power.name)]
    picked = [sheet.entry_for(effect) for each in (power, *same) for effect in each.effects]
    listed = sheet.entry_for(power)
    taught = (
        sheet.pack.find(name, "effect", "evolution")
        for taken in sheet.taken
        for each in taken.entry.teaches
        if listed and fold(each.name) in listed.spellings and each.level <= power.level
        for name in each.effects
    )
    return [each for each in (*picked, *taught) if each]


def lacking_for(sheet: Features, entry: Entry, power: Power | None = None) -> list[str]:
    """The prerequisites that a sheet does not meet. An evolution goes in `power`, or in any."""
    lacking = unmet(entry.needs, sheet)
    if entry.kind == "evolution":
        before, powers = step_before(sheet, entry), (power,) if power else sheet.powers
        is_known = any(before in known_effects(sheet, each) for each in powers)
        return lacking + ([before.name] if before and not is_known else [])
    lineage = lineage_of(sheet)
    if entry.of and entry.kind != "effect" and lineage and not opens(lineage, entry):
        lacking.append(" / ".join(entry.of))
    return lacking


def lacking_to_add(sheet: Features, entry: Entry, power: Power | None = None) -> list[str]:
    """An aptitude that is bought again has the prerequisites of its next level."""
    if entry.kind == "aptitude" and entry.times > 1:
        again = [each for each in sheet.aptitudes if sheet.entry_for(each) == entry][:1]
        with suppress(Refusal):  # a sheet that is full
            sheet = replace(sheet, aptitudes=(*sheet.aptitudes, *again)) if again else sheet
    return lacking_for(sheet, entry, power)


def may_pick(power: Entry, effect: Entry) -> bool:
    name = effect.of[0] if effect.kind == "evolution" else effect.name
    is_its_own = effect.kind == "effect" and not power.spellings.isdisjoint(map(fold, effect.of))
    return is_its_own or fold(name) in map(fold, power.effects)


def effect_levels(sheet: Features, power: Power) -> list[int]:
    entries = ((each, sheet.entry_for(each)) for each in power.effects)
    return [effect.level or (entry.level if entry else 1) for effect, entry in entries]


def fit(levels: Iterable[int], power_level: int) -> bool:
    """Each level of a power gives one effect, of that level or lower."""
    highest_first = sorted(levels, reverse=True)
    return all(level <= power_level - place for place, level in enumerate(highest_first))
