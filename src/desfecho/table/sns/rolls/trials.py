"""Tests to resist, escape, notice and keep concentrating: asked for, rolled and corrected."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Literal

from desfecho.errors import BadInput
from desfecho.sns.core.turns import FREE
from desfecho.sns.play import passing, trials
from desfecho.sns.play.scene import Trial
from desfecho.table.core import narration
from desfecho.table.core.commands import Answer, CharacterCommand, Correct
from desfecho.table.core.draft import ask, close, mark_as_request
from desfecho.table.core.errors import Conflict, narrator_only
from desfecho.table.core.fields import Id, Name
from desfecho.table.core.game import EntryKind, Forecasts, Handlers
from desfecho.table.core.records import Seat
from desfecho.table.sns import changes, commands, soundness
from desfecho.table.sns.entries import Entry, Party
from desfecho.table.sns.records import Draft, State
from desfecho.table.sns.scene import scene_of, standing_of
from desfecho.table.sns.showing import veils
from desfecho.table.sns.showing.known import banded
from desfecho.table.sns.showing.roll_views import Chance, Forecast, PromptView


class Try(Answer):
    """Make the test that a prompt asks for. An escape, or noticing, may be left with `skip`.

    `precision` is for a sheet that has none of what is tested.
    """

    type: Literal["try"]
    precision: commands.Precision | None = None
    skip: bool = False


class Escape(CharacterCommand):
    """Try a `way` out of a `condition`, by its id: the character's own, or that of `target`.

    By default it is the first way that is open.
    """

    type: Literal["escape"]
    condition: Id
    target: Id | None = None
    way: Name | None = None


def hides_source(state: State, seat: Seat | None, trial: Trial) -> bool:
    """Its difficulty would tell a hidden character's numbers."""
    who = trial.cause.who if trial.cause else None
    source = state.pieces.get(who or "")
    return state.hides(seat, source) if source else bool(who) and not (seat and seat.narrator)


def chance_of(state: State, seat: Seat | None, trial: Trial) -> Chance | None:
    hidden = hides_source(state, seat, trial) and bool(trial.subjects)
    known = replace(trial, difficulty=banded(trial.difficulty)) if hidden else trial
    chance = trials.chance_to_pass(scene_of(state), known)
    if chance is None:
        return None
    return Chance.of({"success": chance, "failure": 1 - chance}, chance, hidden=hidden, name="")


def _new_entry(draft: Draft, trial: Trial) -> Entry:
    """Players see any try to end or keep what shows, and no test about a hidden illusion."""
    is_veiled = veils.is_about_one(draft.state, trial)
    secret: bool | None = None
    if trial.kind == "resist":
        is_veiled, secret = False, is_veiled or None
    elif trial.kind in ("escape", "focus"):
        secret = False if veils.is_in_plain_sight(draft.state, trial) else None
    entry = changes.entry_of(draft, "trial", trial.who, secret, trial=trial, power=trial.name)
    entry.is_veiled = is_veiled
    entry.trial_kind, entry.way = trial.kind, "" if trial.way.isdecimal() else trial.way
    others = dict.fromkeys(who for who, _ in trial.about if who != trial.who)
    if trial.is_optional:
        entry.parties += tuple(draft.state.party(draft.state.pieces[who]) for who in others)
    return entry


def _waiting(entries: Iterable[Entry]) -> Iterator[tuple[Entry, Trial]]:
    """One that this command has answered is listed as waiting until the command ends."""
    asked = [e for e in entries if e.kind == "trial" and e.parties[0].prompt]
    return ((each, each.trial) for each in asked if each.trial)


def ask_for(draft: Draft, trial: Trial) -> Entry | None:
    """One who is not prompted rolls at once whatever costs nothing."""
    if any(trial == other for _, other in _waiting(draft.state.waiting.values())):
        return None
    entry, piece = _new_entry(draft, trial), draft.state.pieces[trial.who]
    is_known = trials.chance_to_pass(scene_of(draft.state), trial) is not None
    is_unaware = entry.secret and not draft.state.hides(None, piece) and trial.kind == "resist"
    if (piece.unprompted or is_unaware) and trial.cost == FREE and is_known:
        _resume(draft, entry)
    else:
        ask(entry, entry.parties[0], "trial")
        mark_as_request([entry])
    return entry


def offer(draft: Draft, character: str) -> None:
    for trial in list(passing.offered(scene_of(draft.state), character)):
        ask_for(draft, trial)


def withdraw_offers(draft: Draft, character: str) -> None:
    for entry, trial in _waiting(draft.state.waiting.values()):
        if trial.who == character and trial.is_optional:
            close(draft.edit(entry))


def keep_in_step(draft: Draft) -> None:
    """Nobody is asked about what has ended, or about what an undone entry did."""
    undone = {n for each in draft.entries if each.status == "undone" for n in each.trials}
    for entry, trial in _waiting(changes.asking(draft)):
        is_over = trial.is_optional and draft.before.fight and not draft.state.fight
        if entry.id in undone:
            close(draft.edit(entry))
        elif is_over or trials.is_idle(scene_of(draft.state), trial):
            changes.call_off(draft, draft.edit(entry))


def bring_back(draft: Draft) -> None:
    """The tests that an undone entry had called off. An offer returns only in its tester's turn."""
    fight = draft.state.fight
    for number in [n for each in draft.entries if each.status == "undone" for n in each.called_off]:
        found = draft.find_entry(number)
        if found and found.trial and found.status == "cancelled":
            is_late = found.trial.is_optional and fight and fight.turn != found.trial.who
            if not is_late and all(map(draft.state.piece_of, found.parties)):
                changes.ask_again(draft.edit(found))


def _resume(draft: Draft, entry: Entry) -> None:
    trial, tester, scene = entry.trial, entry.parties[0], scene_of(draft.state)
    assert trial
    if trials.is_idle(scene, trial):
        close(entry)
        return
    if trial.subjects:
        result = draft.roll(entry, (0,), lambda dice: trials.roll(scene, trial, dice, tester.given))
        if result is None:
            return
        tester.side, tester.faces, tester.reason = result.actor, (), result.reason
        tester.subject, tester.outcome = result.actor.precision.subject, result.outcome
        tester.difficulty = None if hides_source(draft.state, None, trial) else result.difficulty
    else:
        tester.outcome = "success"
    changes.record(draft, entry, trials.Began(trial))
    entry.paid_effects = len(entry.effects)
    changes.record(draft, entry, _tried(trial, tester))


def _tried(trial: Trial, tester: Party) -> trials.Tried:
    throws = tester.side.throws if tester.side else ()
    margin = throws[-1].total - trial.difficulty if throws else 0
    return trials.Tried(trial, (tester.corrected or tester.outcome) == "success", margin)


def _give_precision(draft: Draft, tester: Party, trial: Trial, precision: int | None) -> None:
    is_known = trials.chance_to_pass(scene_of(draft.state), trial) is not None
    if precision is None and not is_known:
        raise BadInput("{name} has no such value: give the precision.", name=tester.name).at(
            "precision"
        )
    if precision is not None and is_known and not draft.seat.narrator:
        raise narrator_only()
    tester.given = precision


def _try(draft: Draft, command: Try) -> None:
    entry, _ = draft.answer(command.prompt, "trial")
    trial, tester = entry.trial, entry.parties[0]
    assert trial
    if command.skip:
        if not (trial.is_optional or draft.seat.narrator):
            raise narrator_only()
        close(entry)
        return
    trials.check_can_try(scene_of(draft.state), trial)
    _give_precision(draft, tester, trial, command.precision)
    draft.state.play(draft.seat, tester)
    _resume(draft, entry)


def _way_out(state: State, seat: Seat, command: Escape) -> Trial:
    tester = state.own_piece(seat, command.character)
    bearer = standing_of(state, state.piece(seat, command.target or tester.id))
    helper = None if bearer.id == tester.id else tester.id
    held = (each for each in bearer.held if each.id == command.condition)
    known = (each for each in held if seat.narrator or not veils.is_veiled(state, bearer.id, each))
    ways = (way for each in known for way in trials.ways_out(bearer, each, helper))
    trial = next((each for each in ways if command.way in (None, each.way)), None)
    if trial is None:
        raise Conflict("There is no such way out now. Look again, and choose.")
    trials.check_can_try(scene_of(state), trial)
    return trial


def _escape(draft: Draft, command: Escape) -> None:
    trial = _way_out(draft.state, draft.seat, command)
    is_known = trials.chance_to_pass(scene_of(draft.state), trial) is not None
    for entry, other in _waiting(draft.state.waiting.values()):
        asked = entry.parties[0].prompt
        if other == trial and is_known and not entry.secret and asked and asked.kind == "trial":
            # As the prompt's answer, so that an undo asks again.
            _try(draft, Try(type="try", prompt=entry.prompt_id(0)))
            return
        if (other.who, other.about) == (trial.who, trial.about):
            close(draft.edit(entry))
    entry = _new_entry(draft, trial)
    if is_known:
        draft.state.play(draft.seat, entry.parties[0])
        _resume(draft, entry)
    else:
        ask(entry, entry.parties[0], "trial")


def _escape_odds(state: State, seat: Seat, command: Escape) -> Forecast:
    trial = _way_out(state, seat, command)
    return Forecast(chances=tuple(filter(None, [chance_of(state, seat, trial)])), cost=trial.cost)


def _correct(draft: Draft, entry: Entry, command: Correct) -> None:
    if command.damage is not None:
        raise BadInput("That does not apply to this kind of roll.")
    assert entry.trial
    narration.correct_outcome(draft, entry, 0, command.outcome)
    changes.take_back_each(draft, entry, entry.effects[entry.paid_effects :])
    tester = entry.parties[0]
    if draft.state.piece_of(tester):
        changes.record(draft, entry, _tried(entry.trial, tester))


def _ask_again(entry: Entry) -> None:
    kept = {"name", "character", "seat", "hidden", "prompts_made", "real_dice"}
    tester = Party(**entry.parties[0].model_dump(include=kept))
    entry.parties = (tester, *entry.parties[1:])
    ask(entry, tester, "trial")


def show_prompt(view: PromptView, state: State, seat: Seat | None, entry: Entry) -> None:
    trial, piece = entry.trial, state.piece_of(entry.parties[0])
    if view.kind != "trial" or not (trial and piece):
        return
    view.optional = trial.is_optional
    if state.hides(seat, piece):
        return
    rating = trials.rating_for(scene_of(state), trial)
    view.subject = rating.subject if rating else "".join(trial.subjects[:1])
    view.chance, view.cost = chance_of(state, seat, trial), trial.cost
    view.needs_precision = view.chance is None
    if trial.subjects and not hides_source(state, seat, trial):
        view.difficulty = trial.difficulty


HANDLERS: Handlers = {Try: _try, Escape: _escape}
FORECASTS: Forecasts = {Escape: _escape_odds}
ENTRY_KINDS = {
    "trial": EntryKind(
        parties=range(1, 3),
        prompts=("trial", "faces"),
        resume=_resume,
        outcomes=lambda entry: ("success", "failure"),
        correct=_correct,
        ask_again=_ask_again,
        is_sound=lambda entry: bool(entry.trial and entry.trial_kind) and soundness.is_entry(entry),
    )
}
