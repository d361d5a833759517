"""Bleeding at the table: its loss each turn, and the tests that end it (SNS-38, SNS-39)."""

from collections.abc import Sequence
from typing import Any, Literal

from desfecho import sns
from desfecho.errors import BadInput, Forbidden
from desfecho.sns.core.bleeding import DIFFICULTIES, FIRST_AID, Remedy
from desfecho.sns.core.modifiers import Precision
from desfecho.sns.play.outcomes import Paid, Staunched
from desfecho.sns.play.passing import Bled
from desfecho.sns.resolve.checks import Side
from desfecho.table.core import narration, tracks
from desfecho.table.core.commands import Answer, Cancel, CharacterCommand, Correct
from desfecho.table.core.draft import ask, close, leave_out
from desfecho.table.core.errors import narrator_only
from desfecho.table.core.fields import Id
from desfecho.table.core.game import EntryKind, Forecasts, Handlers
from desfecho.table.core.records import NARRATOR, Seat
from desfecho.table.sns import changes, commands, soundness
from desfecho.table.sns.entries import Entry
from desfecho.table.sns.records import Draft, Piece, State
from desfecho.table.sns.scene import standing_of
from desfecho.table.sns.showing.roll_views import Chance, Forecast, PromptView
from desfecho.table.sns.turns import spending

_TREATED = ("bleeding", "stable")


class Staunch(Answer):
    """Roll the Vigour test against bleeding, or `skip` it.

    `precision` is for a sheet that has no vigour.
    """

    type: Literal["staunch"]
    precision: commands.Precision | None = None
    skip: bool = False


class FirstAid(CharacterCommand):
    """A Medicina test to end one level of the bleeding of `target`, who may be the tester."""

    type: Literal["first_aid"]
    target: Id


def _test_of(state: State, piece: Piece, remedy: Remedy) -> dict[str, Any]:
    """The arguments of the test, and of its odds."""
    standing = standing_of(state, piece)
    rating = standing.rating(remedy)
    return {"precision": rating, "difficulty": DIFFICULTIES[remedy], "edition": standing.edition}


def bleeding_that_shows(piece: Piece) -> int:
    """Of a hidden character. Once it has fallen, bleeding would tell how far below 0 it is."""
    return piece.bleeding if piece.state == "standing" else 0


def chance_of(state: State, piece: Piece, remedy: Remedy) -> Chance | None:
    if piece.sheet.value(remedy) is None:
        return None
    outcomes = sns.test_odds(**_test_of(state, piece, remedy)).outcomes
    return Chance.of(outcomes, outcomes["success"], hidden=False, name="")


def _waits_for_vigour(entry: Entry, character: str) -> bool:
    parties = entry.parties
    return entry.kind == "bleeding" and len(parties) == 1 and parties[0].character == character


def _stop_asking(draft: Draft, character: str) -> None:
    for waiting in changes.asking(draft):
        if _waits_for_vigour(waiting, character):
            party = draft.edit(waiting).parties[0]
            party.prompt, party.faces = None, ()


def drop_idle_tests(draft: Draft) -> None:
    """Nobody is asked to stop a bleeding that has stopped. What stopped it remembers the test."""
    for entry in changes.asking(draft):
        piece = draft.state.piece_of(entry.parties[0]) if entry.kind == "bleeding" else None
        if (
            not piece
            or not _waits_for_vigour(entry, piece.id)
            or standing_of(draft.state, piece).bleeding
        ):
            continue
        for cure in draft.entries:
            treats = any(effect.character == piece.id for effect in cure.effects)
            if treats and cure.status == "standing" and cure.id != entry.id:
                cure.called_off += (entry.id,)
                draft.edit(entry).parties[0].was_asked = entry.parties[0].prompt
                break
        _stop_asking(draft, piece.id)


def _bleeds(state: State, test: Entry) -> bool:
    piece = state.piece_of(test.parties[0])
    return bool(piece and standing_of(state, piece).bleeding)


def bring_tests_back(draft: Draft) -> None:
    """A cure that is undone or corrected gives back the test that it dropped."""
    for cure in draft.entries:
        for number in cure.called_off:
            test = draft.find_entry(number)
            if not (test and test.kind == "bleeding" and test.status == "standing"):
                continue
            if _bleeds(draft.state, test) and not _bleeds(draft.before, test):
                party = draft.edit(test).parties[0]
                party.prompt, party.was_asked = party.was_asked, None
                cure.called_off = tuple(each for each in cure.called_off if each != number)


def tick(draft: Draft, character: str) -> None:
    """The loss, then the test. A test not rolled by the next turn is let go.

    The narrator is not asked about the fallen: theirs test by themselves, if they have vigour.
    Nor about one of theirs that has no vigour to test.
    """
    piece = draft.state.pieces[character]
    if not standing_of(draft.state, piece).bleeding:
        return
    entry = changes.entry_of(draft, "bleeding", character)
    _stop_asking(draft, character)
    changes.record(draft, entry, Bled(character))
    entry.parties[0].subject = "vigour"
    if draft.state.pieces[character].state == "dead" or piece.sheet.minion:
        return
    is_enemy, has_vigour = piece.owner == NARRATOR, piece.sheet.value("vigour") is not None
    is_fallen_enemy = is_enemy and draft.state.pieces[character].state != "standing"
    if (piece.unprompted or is_fallen_enemy) and has_vigour:
        entry.parties[0].real_dice = False
        _resume(draft, entry)
    elif has_vigour or not is_enemy:
        ask(entry, entry.parties[0], "staunch")


def _resume(draft: Draft, entry: Entry) -> None:
    state, tester = draft.state, entry.parties[0]
    piece, remedy = state.piece_of(tester), _remedy(entry.parties)
    if piece is None:
        close(entry)
        return
    test: dict[str, Any]
    if tester.side:  # a precision that was typed in
        test = {"precision": tester.side.precision.value, "difficulty": DIFFICULTIES[remedy]}
    else:
        test = _test_of(state, piece, remedy)
    if result := draft.roll(entry, (0,), lambda dice: sns.test(**test, dice=dice)):
        tester.side, tester.difficulty, tester.faces = result.actor, result.difficulty, ()
        tester.outcome, tester.reason = result.outcome, result.reason
        _treat(draft, entry)


def _remedy(parties: Sequence[object]) -> Remedy:
    return "vigour" if len(parties) == 1 else "medicine"


def _treat(draft: Draft, entry: Entry) -> None:
    tester, patient = entry.parties[0], draft.state.piece_of(entry.parties[-1])
    if patient and (tester.corrected or tester.outcome) == "success":
        changes.record(draft, entry, Staunched(patient.id, one_level=True))


def _staunch(draft: Draft, command: Staunch) -> None:
    entry, _ = draft.answer(command.prompt, "staunch")
    tester = entry.parties[0]
    if command.skip:
        return
    piece = draft.state.piece_of(tester)
    has_vigour = piece is not None and piece.sheet.value("vigour") is not None
    if command.precision is not None:
        if has_vigour and not draft.seat.narrator:
            raise narrator_only()
        tester.side = Side(Precision(command.precision, "", (), command.precision), ())
    elif not has_vigour:
        raise BadInput("The sheet has no vigour. Give its precision.").at("precision")
    draft.state.play(draft.seat, tester)
    _resume(draft, entry)


def _cancel(draft: Draft, command: Cancel) -> None:
    """Cancelling the Vigour test drops only the test. The loss before it stands."""
    entry, index = draft.answer(command.prompt)
    if entry.kind == "bleeding" and _remedy(entry.parties) == "vigour":
        entry.parties[0].side, entry.parties[0].faces = None, ()
    else:
        leave_out(entry, index)


def _medic_and_patient(state: State, seat: Seat, command: FirstAid) -> tuple[Piece, Piece]:
    medic, patient = state.own_piece(seat, command.character), state.piece(seat, command.target)
    if state.hides(seat, patient):  # one who has fallen may be treated, whatever that does
        bleeds = bleeding_that_shows(patient) or patient.state != "standing"
    else:
        bleeds = standing_of(state, patient).bleeding
    if not bleeds:
        raise Forbidden("SNS-38", "{name} is not bleeding.", name=patient.name)
    medic.sheet.required_value("medicine")
    spending.check_can_pay(state, medic, FIRST_AID)
    return medic, patient


def _first_aid(draft: Draft, command: FirstAid) -> None:
    state = draft.state
    medic, patient = _medic_and_patient(state, draft.seat, command)
    tester = state.actor(draft.seat, medic.id)
    tester.subject = "medicine"
    secret = state.is_offstage(medic.id) or state.is_offstage(patient.id)
    entry = draft.new_entry("bleeding", parties=(tester, state.party(patient)), secret=secret)
    changes.record(draft, entry, Paid(medic.id, FIRST_AID))
    _resume(draft, entry)


def _first_aid_odds(state: State, seat: Seat, command: FirstAid) -> Forecast:
    chance = chance_of(state, _medic_and_patient(state, seat, command)[0], "medicine")
    assert chance
    return Forecast(chances=(chance,))


def _correct(draft: Draft, entry: Entry, command: Correct) -> None:
    if command.damage is not None:
        raise BadInput("That does not apply to this kind of roll.")
    narration.correct_outcome(draft, entry, 0, command.outcome)
    treated = tuple(effect for effect in entry.effects if effect.track in _TREATED)
    tracks.take_back(draft, entry, treated)
    entry.effects = tuple(effect for effect in entry.effects if effect not in treated)
    _treat(draft, entry)


def show_prompt(view: PromptView, state: State, seat: Seat | None, entry: Entry) -> None:
    piece = state.piece_of(entry.parties[0])
    if view.kind == "staunch" and piece and not state.hides(seat, piece):
        view.chance = chance_of(state, piece, "vigour")
        view.subject, view.difficulty = "vigour", DIFFICULTIES["vigour"]
        view.needs_precision = view.chance is None


HANDLERS: Handlers = {Staunch: _staunch, FirstAid: _first_aid, Cancel: _cancel}
FORECASTS: Forecasts = {FirstAid: _first_aid_odds}
ENTRY_KINDS = {
    "bleeding": EntryKind(
        parties=range(1, 3),
        prompts=("staunch", "faces"),
        resume=_resume,
        outcomes=lambda entry: ("success", "failure"),
        correct=_correct,
        is_sound=soundness.is_entry,
    )
}
