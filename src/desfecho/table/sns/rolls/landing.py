"""What a rolled attack costs and does, and doing that again when the narrator corrects it."""

from collections.abc import Iterable, Sequence

from desfecho import sns
from desfecho.sns.content.index import CONDITIONS
from desfecho.sns.core.damage import DamageWorking
from desfecho.sns.core.terms import Action
from desfecho.sns.core.turns import restored, vital_state, wounded
from desfecho.sns.play import exchanges, outcomes
from desfecho.sns.play.following import cause_of
from desfecho.sns.play.held import Cause
from desfecho.sns.resolve.defences import is_paid
from desfecho.table.core import narration, tracks
from desfecho.table.core.commands import Correct
from desfecho.table.core.numbering import order
from desfecho.table.sns import changes, in_play
from desfecho.table.sns.entries import AttackPart, Entry
from desfecho.table.sns.records import Draft
from desfecho.table.sns.rolls import aiming
from desfecho.table.sns.turns import spending

_RESERVES = ("absorption", "vitality", "chakra")


def _is_hit(entry: Entry, index: int) -> bool:
    party = entry.parties[index]
    return (party.corrected or party.outcome) == "hit"


def _note_payment(draft: Draft, entry: Entry, index: int) -> None:
    blow = entry.blow_on(index)
    assert blow.defence
    defence, edition = sns.Defence(blow.defence, cost=blow.cost), in_play.edition_of(draft.state)
    reached = entry.parties[index].reason != "unreached"
    blow.paid = reached and is_paid(defence, _is_hit(entry, index), edition)


def _after(reserves: sns.Reserves, blows: Iterable[AttackPart]) -> sns.Reserves:
    for blow in blows:
        reserves = reserves.hurt(blow.dealt, lethal=blow.lethal)
    return reserves


def _chakra_paid(blows: Iterable[AttackPart]) -> int:
    return sum(blow.cost.chakra for blow in blows if blow.paid and blow.cost)


def _note_state(draft: Draft, character: str, blow: AttackPart) -> None:
    piece = draft.state.pieces[character]
    blow.left, blow.vitality = (piece.state, piece.vitality) if blow.dealt else ("standing", None)


def _action_paid(draft: Draft, entry: Entry, character: str, blow: AttackPart) -> Action:
    """One of an earlier round is not taken from this round's."""
    fight, piece = draft.state.fight, draft.state.pieces[character]
    if not (blow.paid and blow.cost and fight and fight.round == entry.round):
        return "reaction"
    blow.cost = aiming.price(spending.reserves_of(draft.state, piece), blow.cost)
    return blow.cost.action


def _on_the_target(entry: Entry, index: int) -> tuple[sns.Consequence, ...]:
    """What follows for the target, by the outcome that now stands."""
    party, blow = entry.parties[index], entry.blow_on(index)
    follows = blow.follows
    if party.corrected:
        follows = blow.averted if party.corrected == "hit" and blow.defence == "resistance" else ()
    return tuple(each for each in follows if each.to == "target")


def _land_on(draft: Draft, entry: Entry, index: int, follows: tuple[sns.Consequence, ...]) -> None:
    blow, piece = entry.blow_on(index), draft.state.piece_of(entry.parties[index])
    _note_payment(draft, entry, index)
    action = _action_paid(draft, entry, piece.id, blow) if piece else "reaction"
    landed = exchanges.Landed(
        who=piece.id if piece else None,
        cause=blow.cause or Cause(),
        paid=sns.Cost(action, _chakra_paid([blow])),
        damage=blow.dealt,
        lethal=blow.lethal,
        bleeding=blow.bleeding_levels if _is_hit(entry, index) else 0,
        follows=follows,
        critical=blow.grade == 4,
    )
    changes.record(draft, entry, landed)
    if piece:
        _note_state(draft, piece.id, blow)


def land(
    draft: Draft,
    entry: Entry,
    exchange: sns.Exchange,
    results: Sequence[sns.AttackResult],
    chakra: int,
) -> None:
    """The attacker pays once, and each target takes its own result."""
    state = draft.state
    who = attacker.id if (attacker := state.piece_of(entry.parties[0])) else None
    if who:
        attempted = exchanges.Attempted(who, exchange.matchups[0].attempt)
        changes.record(draft, entry, outcomes.Paid(who, sns.Cost(chakra=chakra)), attempted)
    for index, result in zip(aiming.taking_part(entry), results, strict=True):
        if piece := state.piece_of(entry.parties[index]):
            changes.record(draft, entry, *exchanges.met(exchange, result, who, piece.id))
        if result.follows or result.averted:
            entry.blow_on(index).cause = cause_of(who, exchange.attack)
        _land_on(draft, entry, index, result.follows)


def _unshielded(working: DamageWorking, grade: int) -> int:
    """The damage of a hit, from the working of a miss that a barrier may have lessened."""
    barrier = sum(step.before - step.after for step in working.steps if step.kind == "barrier")
    return working.at(grade) + barrier * grade


def _ruled_damage(entry: Entry, index: int, command: Correct) -> int:
    """Damage that the narrator has set stands, until a ruling that the attack missed."""
    blow, hit = entry.blow_on(index), _is_hit(entry, index)
    assert blow.working
    if command.damage is not None:
        return command.damage
    if blow.corrected_damage and (hit or command.outcome is None):
        return blow.corrected_damage
    if not entry.parties[index].corrected:
        return blow.damage
    return _unshielded(blow.working, blow.grade_through or 1) if hit else 0


def _has_moved_on(draft: Draft, entry: Entry, character: str) -> bool:
    """Whether another entry has changed the character's numbers since this one landed."""
    latest = draft.state.pieces[character].changed_by
    own = {each.track for each in entry.effects if each.character == character}
    return any(
        latest.get(track) != entry.id
        if track in own
        else order(latest.get(track, 0)) > order(entry.id)
        for track in (*_RESERVES, "bleeding")
    )


def _apply_difference(
    draft: Draft, entry: Entry, character: str, old: list[AttackPart], places: list[int]
) -> None:
    """In an entry of its own, so that each of the entries can still be undone in turn."""
    piece, new = draft.state.pieces[character], [entry.blow_on(index) for index in places]
    was = {
        each.track: each.before
        for each in reversed(entry.effects)
        if each.character == character and isinstance(each.before, int)
    }
    vitality = was.get("vitality", piece.vitality)
    start = sns.Reserves(vitality, None, absorption=was.get("absorption", piece.absorption))
    before, after = _after(start, old), _after(start, new)
    moves = {
        "absorption": after.absorption - before.absorption,
        "vitality": (after.vitality or 0) - (before.vitality or 0),
        "chakra": _chakra_paid(old) - _chakra_paid(new),
    }
    full = piece.sheet.reserves()
    if moves := {
        track: by for track, by in moves.items() if by and getattr(piece, track) is not None
    }:
        difference = draft.new_change(piece, secret=entry.secret)
    for track, by in moves.items():
        now = getattr(piece, track)
        if by > 0:
            value = restored(now, by, getattr(full, track) or now + by)
        else:
            value = wounded(now, -by, new[0].lethal) if track == "vitality" else max(0, now + by)
        tracks.change(draft, difference, character, track, value)
    for blow in new:
        landed = vital_state(after.vitality) if blow.dealt and after.vitality is not None else None
        blow.left, blow.vitality = landed or "standing", after.vitality if landed else None


def correct(draft: Draft, entry: Entry, command: Correct) -> None:
    """Land a target's blows again, with the outcome or the damage that the narrator ruled."""
    index = command.party if len(entry.parties) > 2 else 1
    narration.correct_outcome(draft, entry, index, command.outcome)
    piece, blow = draft.state.piece_of(entry.parties[index]), entry.blow_on(index)
    everyone = aiming.taking_part(entry)
    places = [at for at in everyone if piece and entry.parties[at].character == piece.id] or [index]
    old = [entry.blow_on(at).model_copy() for at in places]
    damage = _ruled_damage(entry, index, command)
    blow.corrected_damage = None if damage == blow.damage else damage
    _note_payment(draft, entry, index)
    if piece is None:
        return
    if fight := draft.state.fight:
        kept = (s for s in fight.spent if (s.entry, s.character) != (entry.id, piece.id))
        draft.update(fight, spent=tuple(kept))
    theirs = [each for each in entry.effects if each.character == piece.id]
    given = [each for each in theirs if each.track == "conditions" and each.after]
    if not _has_moved_on(draft, entry, piece.id):
        changes.take_back_each(
            draft, entry, (e for e in theirs if e in given or not isinstance(e.after, tuple))
        )
        for at in places:
            _land_on(draft, entry, at, _on_the_target(entry, at))
        return
    changes.take_back_each(draft, entry, given)
    _apply_difference(draft, entry, piece.id, old, places)
    for at in places:
        blow = entry.blow_on(at)
        gifts = tuple(c for c in _on_the_target(entry, at) if c.status or c.give in CONDITIONS)
        changes.record(
            draft,
            entry,
            outcomes.Paid(piece.id, sns.Cost(_action_paid(draft, entry, piece.id, blow))),
            outcomes.Followed(piece.id, blow.cause or Cause(), gifts),
        )
