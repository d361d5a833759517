"""What a game must put into words for its table, and the pieces that games share for that."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from desfecho.errors import Phrase
from desfecho.table.core.records import NARRATOR, Entry, Party
from desfecho.text.language import Language
from desfecho.text.outcomes import outcome_name
from desfecho.text.report import TONES, Chart, Die, Line, Verdict


class Told(NamedTuple):
    """A game's part of an entry. `dice` are the actor's, and `threw` those who threw any."""

    title: str
    verdicts: Sequence[Verdict] = ()
    lines: Sequence[Line] = ()
    dice: Sequence[Die] = ()
    marks: Sequence[str] = ()
    threw: Sequence[Party] = ()
    cancelled: str = ""  # why, in place of that word


def _none(*_: object) -> Any:
    return ()


@dataclass(frozen=True, kw_only=True)
class GameWords:
    """Each callable takes the language first. All are optional: the table has plain wordings."""

    # By kind. (entry, the viewer's seat if it plays a party)
    entries: Mapping[str, Callable[[Language, Any, str | None], Told]] = field(default_factory=dict)
    # By kind. (prompt's view, the name of who is asked)
    questions: Mapping[str, Callable[[Language, Any, str], str]] = field(default_factory=dict)
    # By kind of prompt, with a {name} blank. How an entry says that it waits for that.
    waiting: Mapping[str, Phrase] = field(default_factory=dict)
    tracks: Mapping[str, Phrase] = field(default_factory=dict)
    house_rules: Mapping[str, Phrase] = field(default_factory=dict)  # by field of the settings
    # By track, for those that are not a number. (effect)
    effects: Mapping[str, Callable[[Language, Any], str]] = field(default_factory=dict)
    # Tracks whose change is told only in an entry that changes nothing else.
    minor_tracks: Collection[str] = ()
    change_title: Callable[[Language, Any], str | None] = _none  # (entry) in place of the name
    standing: Callable[[Language, Any], Iterable[str]] = _none  # (character's view)
    chart: Callable[[Language, Any, Any], Chart | None] = _none  # (forecast, a chance of it)
    spread: Callable[[Language, Any], Chart | None] = _none  # (forecast)
    forecast_lines: Callable[[Language, Any, Any], Iterable[Line]] = _none  # (command, forecast)
    narrator: Phrase = field(default=Phrase("Narrator"))


def name_of(tr: Language, party: Party) -> str:
    return party.name or tr("Target")


def names(tr: Language, parties: Iterable[Party]) -> list[str]:
    return [name_of(tr, party) for party in parties]


def on_a_player(entry: Entry, target: Party) -> bool:
    """What the narrator's characters do to the players' is told from the players' side."""
    return entry.parties[0].seat == NARRATOR and target.seat not in (NARRATOR, None)


def overruled(tr: Language, headline: str) -> str:
    return tr("The narrator overruled the dice, which said: {outcome}.", outcome=headline)


def about(name: str, meaning: str) -> str:
    """Among several targets' results, a meaning says whose it is."""
    return meaning and f"{name}: {meaning}"


def party_verdict(tr: Language, entry: Entry, party: Party, detail: str, meaning: str) -> Verdict:
    """One party's outcome. A correction leads, with what the dice said after it."""
    assert party.outcome
    headline = outcome_name(tr, party.outcome) + (f": {detail}" if detail else "")
    if party.corrected:
        meaning = overruled(tr, headline)
        headline = outcome_name(tr, party.corrected)
    if len(entry.parties) > 2:
        outcome, _, rest = headline.partition(": ")
        headline = tr("{name} against {targets}", name=outcome, targets=name_of(tr, party))
        headline += f" ({rest})" if rest else ""
        meaning = about(name_of(tr, party), meaning)
    return Verdict(headline, TONES[party.corrected or party.outcome], meaning)


def gains_and_losses(tr: Language, before: Iterable[str], after: Iterable[str]) -> list[str]:
    old, new = Counter(before), Counter(after)
    return [
        *(tr("loses {what}", what=text) for text in (old - new).elements()),
        *(tr("gains {what}", what=text) for text in (new - old).elements()),
    ]
