"""A table's log in words. It is given a seat's view, so a hidden number is simply absent."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from desfecho.table.core.game import game_of
from desfecho.table.core.records import Entry, SheetEdit, TrackChange
from desfecho.text import free, tracks
from desfecho.text.crowds import together
from desfecho.text.game_words import Told, name_of, party_verdict
from desfecho.text.games import words_for
from desfecho.text.language import Language
from desfecho.text.report import Die, Line, Verdict, aside, line


class Story(NamedTuple):
    """An entry: `title` and `verdicts` are its one line, and `lines` its full working.

    `dice` are the actor's, for a glance; `said` is what the players declared; `marks` are such
    as "secret" or "undone".
    """

    title: str
    verdicts: list[Verdict]
    lines: list[Line]
    dice: list[Die]
    said: list[str]
    marks: list[str]
    note: str

    @property
    def summary(self) -> str:
        headlines = "; ".join(verdict.headline for verdict in self.verdicts)
        text = f"{self.title} — {headlines}" if headlines else self.title
        return f"{text} ({', '.join(self.marks)})" if self.marks else text


def _free(tr: Language, entry: Entry) -> Told:
    actor = entry.parties[0]
    if entry.free is None:
        return Told(tr("{name} rolls", name=actor.name))
    lines, verdicts = free.explain(entry.free)
    dice = [part for each in lines for part in each.parts if isinstance(part, Die)]
    title = tr("{name} rolls {dice}", name=actor.name, dice=entry.free.notation)
    return Told(title, verdicts, lines, dice, threw=[actor] if dice else [])


def _worth_telling(entry: Entry) -> list[TrackChange]:
    minor = words_for(entry).minor_tracks
    return [each for each in entry.effects if each.track not in minor] or list(entry.effects)


def _change(tr: Language, entry: Entry) -> Told:
    said = (tracks.effect_text(tr, each) for each in _worth_telling(entry))
    verdicts = [Verdict(text, "plain") for text in said if text]
    name = entry.effects[0].name if entry.effects else entry.author
    title = words_for(entry).change_title(tr, entry) or name
    return Told(title, verdicts, [aside(tr("Changed by {name}.", name=entry.author))])


def _edit_line(tr: Language, entry: Entry, edit: SheetEdit) -> Line:
    game = game_of(entry)
    assert game
    field, change = edit.field, f"{edit.before or '–'} → {edit.after or '–'}"
    member = edit.before or edit.after
    if not (edit.before and edit.after) and field.endswith(f".{member}"):  # of a list of names
        field, change = field.removesuffix(f".{member}"), f"{'+' if edit.after else '−'} {member}"
    return line(" > ".join(tr.word(game.sheets.key_name(key)) for key in field.split(".")), change)


def _edit(tr: Language, entry: Entry) -> Told:
    title = tr(
        "{name} edited the sheet of {character}", name=entry.author, character=entry.parties[0].name
    )
    return Told(title, lines=[_edit_line(tr, entry, each) for each in entry.edits])


def _post(tr: Language, entry: Entry) -> Told:
    marks = [tr("withdrawn")] if not entry.story else [tr("edited")] if entry.edited else []
    return Told(entry.parties[0].name, marks=marks)


def _rules(tr: Language, entry: Entry) -> Told:
    labels, verdicts = words_for(entry).house_rules, []
    for name, value in entry.rules:
        shown = (tr("yes") if value else tr("no")) if isinstance(value, bool) else value
        verdicts.append(Verdict(f"{tr.word(labels.get(name, name))}: {shown}", "plain"))
    return Told(tr("House rules"), verdicts)


def _everyone(entry: Entry) -> str:
    return together([party.name for party in entry.parties])


def _plain(tr: Language, entry: Entry) -> Told:
    """For a kind that its game has no words for."""
    judged = (each for each in entry.parties if each.outcome)
    name = entry.parties[0].name if entry.parties else entry.author
    return Told(
        tr("{name} rolls", name=name), [party_verdict(tr, entry, p, "", "") for p in judged]
    )


_SHARED: dict[str, Callable[[Language, Entry], Told]] = {
    "free": _free,
    "change": _change,
    "edit": _edit,
    "arrival": lambda tr, entry: Told(
        tr("{name} added {character}", name=entry.author, character=_everyone(entry))
    ),
    "removal": lambda tr, entry: Told(
        tr("{name} removed {character}", name=entry.author, character=_everyone(entry))
    ),
    "story": _post,
    "rules": _rules,
    "scene": lambda tr, entry: Told(entry.text or tr("New scene")),
}


def _marks(tr: Language, entry: Entry, told: Told) -> Iterator[str]:
    if entry.status != "standing":
        yield tr("undone") if entry.status == "undone" else told.cancelled or tr("cancelled")
    if entry.secret:
        yield tr("secret")
    yield from told.marks
    if any(party.real_dice for party in told.threw):
        yield tr("real dice")
    if any(party.corrected for party in entry.parties):
        yield tr("corrected")
    awaited = []
    for party in entry.parties:
        name = name_of(tr, party)
        if party.stood_in:
            yield tr("the narrator played {name}", name=name)
        if party.skipped:
            yield tr("{name} left out", name=name)
        elif party.prompt and (own := words_for(entry).waiting.get(party.prompt.kind)):
            yield tr(own.template, name=name)
        elif party.prompt:
            awaited.append(name)
    for name in [together(awaited)] if len(awaited) > 2 else awaited:
        yield tr("waiting for {name}", name=name)


def story(tr: Language, entry: Entry, viewer: str | None = None) -> Story:
    """`viewer` is a seat that plays a party, from whose side it is then told."""
    own = words_for(entry).entries.get(entry.kind)
    told = own(tr, entry, viewer) if own else _SHARED.get(entry.kind, _plain)(tr, entry)
    lines = list(told.lines)
    if entry.kind != "change":
        moves = ((each.name, tracks.effect_text(tr, each)) for each in _worth_telling(entry))
        lines += [line(name, text) for name, text in moves if text]
    said = [entry.text] if entry.text and entry.kind != "scene" else entry.story.splitlines()
    for index, party in enumerate(entry.parties):
        if party.text:
            said.append(f"{party.name}: {party.text}" if index else party.text)
    marks = list(dict.fromkeys(_marks(tr, entry, told)))
    return Story(told.title, list(told.verdicts), lines, list(told.dice), said, marks, entry.note)
