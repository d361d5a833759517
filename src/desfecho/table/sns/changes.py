"""Recording what the rules apply. Each change is an effect of an entry, which undo takes back."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from itertools import count
from typing import Any

from desfecho.sns.play.held import Held, Tally
from desfecho.sns.play.scene import Outcome, Scene, apply
from desfecho.table.core import tracks
from desfecho.table.core.draft import close, new_id
from desfecho.table.core.errors import Conflict, TooMany
from desfecho.table.sns.entries import Entry, TrackChange
from desfecho.table.sns.in_play import clock_of
from desfecho.table.sns.records import MOST_RECENT, Draft, Spent
from desfecho.table.sns.scene import scene_of
from desfecho.table.sns.showing.veils import is_veiled

MOST_CONDITIONS = 30
MOST_TALLIES = 300
# Items that have run out stay for a while, so that what gave them can still be undone.
_MOST_RUN_OUT = 20


def _swap(
    draft: Draft,
    entry: Entry,
    character: str,
    track: str,
    lost: Sequence[Held | Tally],
    gained: Sequence[Held | Tally],
) -> None:
    """The effect lists only the items lost and gained, so that the log stays small."""
    piece, clock = draft.state.pieces[character], clock_of(draft.state)
    items = [each for each in getattr(piece, track) if each not in lost]
    run_out = [each for each in items if clock.has_passed(each.until)]
    most = MOST_CONDITIONS if track == "conditions" else MOST_TALLIES
    if gained and len(items) - len(run_out) >= most:
        raise TooMany(
            "{name} has {most} conditions already. End some first.", name=piece.name, most=most
        )
    kept = [each for each in items if each not in run_out[:-_MOST_RUN_OUT]]
    held = (each for each in (*lost, *gained) if isinstance(each, Held))
    entry.veiled += tuple(each.id for each in held if is_veiled(draft.state, character, each))
    tracks.record(draft, entry, character, track, tuple(lost), tuple(gained))
    draft.update(piece, **draft.state.game.tracks[track].set(piece, (*kept, *gained)))


def entry_of(
    draft: Draft, kind: str, character: str, secret: bool | None = None, **fields: Any
) -> Entry:
    """An entry about one character. By default a hidden one's is secret: it tells its numbers."""
    piece = draft.state.pieces[character]
    party = draft.state.party(piece)
    party.real_dice = draft.state.seat_of(party).real_dice and not (piece.unprompted or secret)
    secret = draft.state.hides(None, piece) if secret is None else secret
    return draft.new_entry(kind, parties=(party,), secret=secret, **fields)


def remember_use(draft: Draft, entry: Entry, name: str) -> None:
    """So that a character's lists start with what it used last."""
    piece = draft.state.piece_of(entry.parties[0])
    if piece and name and piece.sheet.arsenal.uses[1:] and (piece.hidden or not entry.secret):
        draft.update(piece, recent=tuple(dict.fromkeys((name, *piece.recent)))[:MOST_RECENT])


def foreseen(draft: Draft, *outcomes: Outcome) -> Scene:
    """What these would do, for `keep` to record. Ids sort by age."""
    held = (each.id for p in draft.changes.values() for each in getattr(p, "conditions", ()))
    stamp = f"{datetime.now(UTC):%y%m%d%H%M%S}"
    order = count(sum(each.startswith(stamp) for each in held))
    scene = scene_of(draft.state, lambda: f"{stamp}{min(next(order), 255):02x}{new_id()[:6]}")
    return apply(scene, *outcomes)


def keep(draft: Draft, entry: Entry, scene: Scene) -> None:
    """The tests and partners that it brings wait on the entry until the command is done."""
    for who, track, before, after in scene.changes:
        if track == "actions":
            if fight := draft.state.fight:
                spent = (
                    Spent(entry=entry.id, character=who, action=a, keeps=before) for a in after
                )
                draft.update(fight, spent=(*fight.spent, *spent))
        elif track in ("conditions", "uses"):
            _swap(draft, entry, who, track, before, after)
        else:
            tracks.change(draft, entry, who, track, after)
    entry.brings += (*scene.trials, *scene.arrivals)


def record(draft: Draft, entry: Entry, *outcomes: Outcome) -> None:
    keep(draft, entry, foreseen(draft, *outcomes))


def take_back_each(draft: Draft, entry: Entry, effects: Iterable[TrackChange]) -> None:
    """Take back those that nothing has changed since."""
    for effect in reversed(list(effects)):
        with suppress(Conflict):
            tracks.take_back(draft, entry, [effect])
            entry.effects = tuple(each for each in entry.effects if each is not effect)


def asking(draft: Draft) -> list[Entry]:
    """The waiting entries, with those of this command, which the state does not list yet."""
    asked = {each.id: each for each in draft.entries if each.waiting}
    return list((asked | draft.state.waiting).values())


def call_off(draft: Draft, entry: Entry) -> None:
    """The entry that caused this remembers it, so that undoing that one brings it back."""
    for party in entry.parties:
        party.was_asked = party.prompt
    close(entry)
    if cause := next((each for each in draft.entries if each.status == "standing"), None):
        cause.called_off += (entry.id,)


def ask_again(entry: Entry) -> None:
    """One that was called off."""
    entry.status = "standing"
    for party in entry.parties:
        party.prompt, party.was_asked = party.was_asked, None
