"""Adding, editing and removing a table's characters, and moving their tracks by hand."""

from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field

from desfecho.errors import BadInput, Phrase
from desfecho.names import fold, pick
from desfecho.table.core import commands, roster, sheet_edits, tracks
from desfecho.table.core.draft import Draft, new_id
from desfecho.table.core.errors import (
    NotFound,
    TooMany,
    narrator_only,
    other_game,
)
from desfecho.table.core.fields import Id
from desfecho.table.core.game import Handlers, Json
from desfecho.table.core.records import NARRATOR, Piece, Removed
from desfecho.table.core.soundness import MOST_CHARACTERS

MOST_PER_PLAYER = 10


class RemoveCharacters(commands.Command):
    """Several in one step, which one undo brings back."""

    type: Literal["remove_characters"]
    who: Annotated[tuple[Id, ...], Field(max_length=MOST_CHARACTERS)] = ()


def _free_name(draft: Draft, name: str, numbered: bool) -> str:
    """Names that the seat may not know of are no obstacle."""
    known = (each for each in draft.state.pieces.values() if draft.state.knows_of(draft.seat, each))
    return roster.free_name(name, known, numbered)


def add_copies(draft: Draft, sheet: Any, copies: int = 1, **fields: Any) -> list[str]:
    """Add characters for the draft's seat, unless `fields` say otherwise, and give their ids."""
    state, seat = draft.state, draft.seat
    if len(state.pieces) + copies > MOST_CHARACTERS:
        raise TooMany(
            "A table holds at most {most} characters. Remove some first.", most=MOST_CHARACTERS
        )
    own = sum(piece.owner == seat.id for piece in state.pieces.values())
    if not seat.narrator and own + copies > MOST_PER_PLAYER:
        raise TooMany(
            "A player has at most {most} characters. Remove one first.", most=MOST_PER_PLAYER
        )
    usual: dict[str, Any] = {"owner": seat.id, "hidden": seat.narrator, "unprompted": seat.narrator}
    sheet = state.game.fitted(state, seat, sheet)
    fields = usual | state.game.starts_with(state, sheet) | fields
    ids = [new_id() for _ in range(copies)]
    for each in ids:
        named = replace(sheet, name=_free_name(draft, sheet.name, numbered=copies > 1))
        draft.put(state.game.piece(id=each, sheet=named, **fields))
    return ids


def _add(draft: Draft, command: commands.AddCharacter) -> None:
    game = draft.state.game
    if [command.sheet, command.sample, command.clone].count(None) != 2:
        raise BadInput("Give exactly one of a sheet, a sample and a character to clone.")
    fields = {}
    if command.clone:
        original = draft.state.own_piece(draft.seat, command.clone)
        sheet, fields = original.sheet, {"present": original.present}
    elif command.sample:
        sample = pick(command.sample, game.sheets.samples(), Phrase("Sample"))
        sheet = game.translated(sample, command.lang)
    else:
        sheet = sheet_edits.read(game, command.sheet, pack=game.pack_for(draft.state, draft.seat))
    added = add_copies(draft, sheet, command.copies, **fields)
    if (
        draft.state.last_entry and not draft.seat.narrator
    ):  # before any entry, it is only setting up
        parties = tuple(draft.state.party(draft.state.pieces[each]) for each in added)
        draft.new_entry("arrival", secret=True, parties=parties)


def _edit(draft: Draft, command: commands.EditCharacter) -> None:
    state, game = draft.state, draft.state.game
    piece = state.own_piece(draft.seat, command.character)
    pack = game.pack_for(state, draft.seat)
    sheet, kept = sheet_edits.read(game, command.sheet, pack=pack), piece
    if command.base is not None:
        base = sheet_edits.read(game, command.base, "base", pack)
        sheet = sheet_edits.merged(game, base, sheet, game.shown_sheet(piece))
        kept = game.trimmed(piece, sheet)
    if fold(sheet.name) != fold(piece.name):
        sheet = replace(sheet, name=_free_name(draft, sheet.name, numbered=False))
    sheet = game.fitted(state, draft.seat, sheet)
    save(draft, piece, game.edited(state, kept, sheet, command.keep_tracks))


def save(draft: Draft, piece: Piece, fields: Json) -> None:
    """Store what `Game.edited` gave, and log what that did to the character's tracks."""
    state, game = draft.state, draft.state.game
    draft.update(piece, **fields)
    edited = state.pieces[piece.id]
    moves = [(name, track.get(piece), track.get(edited)) for name, track in game.tracks.items()]
    entry = None
    if moves := [(name, before, after) for name, before, after in moves if before != after]:
        private = all(game.tracks[name].is_private(*values) for name, *values in moves)
        entry = draft.new_change(piece, private)
        for track, before, after in moves:
            tracks.record(draft, entry, piece.id, track, before, after)
    if not draft.seat.narrator:
        sheet_edits.log(draft, piece, edited, entry)


def remove(draft: Draft, piece: Piece) -> None:
    roster.leave_waiting_rolls(draft, piece)
    draft.drop(piece)
    if piece.hidden:
        draft.put(Removed(id=piece.id, offstage=not piece.present))


def _remove(draft: Draft, command: commands.RemoveCharacter | RemoveCharacters) -> None:
    who = command.who if isinstance(command, RemoveCharacters) else [command.character]
    if not (pieces := [draft.state.own_piece(draft.seat, each) for each in dict.fromkeys(who)]):
        raise BadInput("Choose who leaves the table.")
    draft.new_entry("removal", secret=True, parties=tuple(map(draft.state.party, pieces)))
    for piece in pieces:
        remove(draft, piece)


def _set_flags(draft: Draft, command: commands.SetCharacter) -> None:
    piece = draft.state.own_piece(draft.seat, command.character)
    fields = command.model_dump(
        include={"unprompted", "hidden", "present", "owner"}, exclude_none=True
    )
    if set(fields) - {"unprompted"} and not draft.seat.narrator:
        raise narrator_only()
    owner = fields.get("owner", piece.owner)
    if owner not in draft.state.seats:
        raise NotFound("That seat is not at the table.")
    if owner != NARRATOR and command.hidden:
        raise BadInput("Only the narrator's own characters can be hidden.")
    if owner not in (NARRATOR, piece.owner):
        fields = {"unprompted": False, **fields, "hidden": False}
    draft.update(piece, **fields)


def _set_track(draft: Draft, command: commands.SetTrack) -> None:
    piece = draft.state.own_piece(draft.seat, command.character)
    track = draft.state.game.tracks.get(command.track)
    if track is None or track.moved is None:
        raise other_game()
    by = command.by
    if (command.to is None) == (by is None) or (by is not None and track.get(piece) is None):
        raise BadInput("Give either the new value or how much to add to the one there is.")
    value = track.moved(piece, command.to, by)
    track.check(draft.state, piece, value)
    tracks.change_by_hand(draft, piece, command.track, value)


HANDLERS: Handlers = {
    commands.AddCharacter: _add,
    commands.EditCharacter: _edit,
    commands.RemoveCharacter: _remove,
    RemoveCharacters: _remove,
    commands.SetCharacter: _set_flags,
    commands.SetTrack: _set_track,
}
