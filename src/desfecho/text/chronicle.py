"""A table's story as Markdown to share: scenes, posts, and one line for each roll that stands."""

from collections.abc import Iterable
from datetime import date, tzinfo

from desfecho.table.core.entry_kinds import kind_of
from desfecho.table.core.game import game_of
from desfecho.table.core.records import Entry
from desfecho.text import entries
from desfecho.text.language import Language
from desfecho.text.markdown import escape


def _is_roll(entry: Entry) -> bool:
    game = game_of(entry)
    assert game
    kind = kind_of(game, entry)
    return bool(kind.declared_by or kind.prompts)


def _roll(tr: Language, entry: Entry) -> str:
    told = entries.story(tr, entry)
    is_judged = any(each.outcome for each in entry.parties)
    headlines = [each.headline for each in told.verdicts if not each.is_reminder]
    if not (headlines and (is_judged or told.dice or told.said or entry.effects)):
        return ""
    said = "".join(f" “{text}”" for text in told.said)
    text = f"{told.title}{said} — {'; '.join(headlines)}"
    return f"- {escape(text)}" + (f". *{escape(told.note)}*\n" if told.note else "\n")


def _passage(tr: Language, entry: Entry) -> str:
    if entry.status != "standing" or entry.waiting:
        return ""
    if entry.kind == "scene":
        return f"## {escape(entries.story(tr, entry).title)}\n"
    if entry.story:
        paragraphs = "\n\n".join(escape(each.strip()) for each in entry.story.splitlines())
        return f"**{escape(entry.parties[0].name)}:** {paragraphs}\n"
    return _roll(tr, entry) if _is_roll(entry) else ""


class Chronicle:
    """Give it the entries that players see, oldest first. It dates each day in `zone`."""

    def __init__(self, tr: Language, zone: tzinfo) -> None:
        self._tr, self._zone = tr, zone
        self._day: date | None = None
        self._in_list = False

    def tell(self, seen: Iterable[Entry]) -> str:
        return "".join(self._placed(entry) for entry in seen)

    def _placed(self, entry: Entry) -> str:
        if not (text := _passage(self._tr, entry)):
            return ""
        day, is_roll = entry.at.astimezone(self._zone).date(), text.startswith("- ")
        if day != self._day:
            tr = self._tr
            when = tr("{year}-{month}-{day}", **_figures(day))
            text = f"{text}\n*{when}*\n" if entry.kind == "scene" else f"*{when}*\n\n{text}"
        goes_on = is_roll and self._in_list and day == self._day
        self._day, self._in_list = day, is_roll
        return text if goes_on else f"\n{text}"


def _figures(day: date) -> dict[str, str]:
    return {"year": f"{day:%Y}", "month": f"{day:%m}", "day": f"{day:%d}"}
