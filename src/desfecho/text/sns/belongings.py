"""Items used up, and a mission's pay and experience, in words."""

from collections import Counter

from desfecho.sns.ninja.choices import Item
from desfecho.table.sns.entries import Entry, TrackChange
from desfecho.text.game_words import Told, names
from desfecho.text.language import Language
from desfecho.text.report import Verdict


def _counts(items: object) -> Counter[str]:
    counts: Counter[str] = Counter()
    for each in items if isinstance(items, tuple) else ():
        if isinstance(each, Item):
            counts[each.name] += each.count
    return counts


def items_changed(tr: Language, effect: TrackChange) -> str:
    before, after = _counts(effect.before), _counts(effect.after)
    changed = (name for name in {**before, **after} if before[name] != after[name])
    return ", ".join(f"{name} {before[name]} → {after[name]}" for name in changed)


def consumed(tr: Language, entry: Entry) -> list[Verdict]:
    return [Verdict(items_changed(tr, e), "plain") for e in entry.effects if e.track == "items"]


def _gain(entry: Entry, track: str) -> int:
    """It is the same for everyone."""
    for each in entry.effects:
        if each.track == track and isinstance(each.before, int) and isinstance(each.after, int):
            return each.after - each.before
    return 0


def new_level(tr: Language, entry: Entry) -> str | None:
    if not (entry.new_level and entry.effects):
        return None
    return tr("{name} goes up to level {level}", name=entry.effects[0].name, level=entry.new_level)


def tell_reward(tr: Language, entry: Entry, viewer: str | None) -> Told:
    verdicts = []
    if pay := _gain(entry, "money"):
        said = tr("{pay} ryo each", pay=pay)
        if points := _gain(entry, "experience"):
            said = tr("{pay} ryo and {points} experience each", pay=pay, points=points)
        verdicts.append(Verdict(said, "plain", ", ".join(names(tr, entry.parties))))
    if earned := [each.name for each in entry.parties if each.earned_level]:
        said = tr.plural(
            "{name} has earned a level", "{name} have earned a level", len(earned), name=earned
        )
        advice = tr("Raise the campaign level on the sheet, and spend the new points.")
        verdicts.append(Verdict(said, "good", advice))
    return Told(tr("Mission of rank {rank} completed", rank=entry.rank), verdicts)
