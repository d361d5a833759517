"""Putting conditions on and off by hand, and starting a sheet's own (SNS-35 to SNS-37)."""

from dataclasses import replace
from typing import Annotated, Literal

from desfecho import sns
from desfecho.errors import BadInput, quoted
from desfecho.sns.content.conditions import condition_for, status_of
from desfecho.sns.content.index import CONDITIONS
from desfecho.sns.content.statuses import WEAKNESS, Status
from desfecho.sns.content.templates import POWER_LEVEL
from desfecho.sns.core.durations import KEPT, TURNS, Duration, Edge
from desfecho.sns.core.turns import FREE
from desfecho.sns.play.following import ending, held_status, kept_by
from desfecho.sns.play.held import Cause, Held
from desfecho.sns.play.outcomes import Ended, Given, Overruled, Paid, Staunched
from desfecho.table.core.commands import CharacterCommand
from desfecho.table.core.errors import Conflict, NotFound, narrator_only
from desfecho.table.core.fields import Id, Name, Within
from desfecho.table.core.game import EntryKind, Handlers
from desfecho.table.sns import changes, in_play
from desfecho.table.sns.records import Draft, Piece, State
from desfecho.table.sns.scene import scene_of, standing_of
from desfecho.table.sns.showing.veils import is_veiled
from desfecho.table.sns.turns import spending

BLEEDING = "bleeding"


class GiveCondition(CharacterCommand):
    """Give one of the book's conditions by `name`, or an `own` one that is on no sheet.

    It lasts `turns` of the bearer's turns, or `until` the start or end of the next turn `of` a
    character, or by its `duration`. `of` also names who sustains it, and is the bearer by default.
    """

    type: Literal["give_condition"]
    name: Name | None = None
    level: Annotated[int, Within(WEAKNESS)] = 1
    scope: Name | None = None
    own: Status | None = None
    turns: Annotated[int, Within(TURNS)] | None = None
    until: Edge | None = None
    duration: Duration = "removed"
    of: Id | None = None


class EndCondition(CharacterCommand):
    """End a `condition` by its id or its name, or "bleeding".

    Only the narrator ends one that is automatic, and it then stays off for the scene.
    """

    type: Literal["end_condition"]
    condition: Name


class StandUp(CharacterCommand):
    """End being prone, for a move action."""

    type: Literal["stand_up"]


class Activate(CharacterCommand):
    """Start one of the character's states, at a `stage` if it has them; by default the highest.

    The narrator may make it `free` of cost and uses.
    """

    type: Literal["activate"]
    name: Name
    stage: Annotated[int, Within(POWER_LEVEL)] | None = None
    free: bool = False


def _held_own(bearer: sns.Standing, own: Status) -> Held:
    for modifier in own.modifiers:
        if modifier.scope is None:
            raise BadInput("A modifier on a sheet needs a scope, as in “scope: attack”.")
        bearer.sheet.check_scope(modifier)
    return held_status(bearer, own, None)


def _give(draft: Draft, command: GiveCondition) -> None:
    state, own = draft.state, command.own
    piece = state.own_piece(draft.seat, command.character)
    if (command.name is None) == (own is None):
        raise BadInput("Give either the name of a condition or an own condition.").at("name")
    if command.turns and command.until:
        raise BadInput("Give one duration: a number of turns, or someone's next turn.").at("turns")
    is_kept, bearer = command.duration in KEPT, standing_of(state, piece)
    other = (state.own_piece if is_kept else state.piece)(draft.seat, command.of or piece.id)
    if own:
        if command.turns or command.duration != "removed":
            own = replace(own, turns=command.turns, duration=command.duration)
        held = _held_own(bearer, own)
    else:
        held = Held(
            id="",
            kind="book",
            name=command.name or "",
            level=command.level,
            scope=command.scope,
            duration=command.duration,
            until=ending(bearer, piece.id, command.duration, command.turns),
        )
        piece.sheet.check_scope(sns.Modifier(0, scope=held.scope))
    if command.until:
        held = replace(held, until=in_play.clock_of(state).next_turn(other.id, command.until))
    if is_kept:
        held = replace(held, keeper=other.id)
    scene = changes.foreseen(draft, Given(piece.id, held))
    if not scene.changes:
        raise Conflict("{name} is immune to that for now.", name=piece.name)
    changes.keep(draft, draft.new_change(piece), scene)


def _named(bearer: sns.Standing, typed: str) -> list[Held]:
    """By its id, its name, or the name of what it has come to."""
    key = CONDITIONS.find(typed)
    worsened = [held for held, condition in bearer.given if condition.name == key]
    return [
        each
        for each in bearer.held
        if typed == each.id or each in worsened or (each.kind != "book" and each.is_named(typed))
    ]


def _return_upkeep(draft: Draft, ended: list[Held]) -> None:
    """Whoever lets the last victim go during their own turn has not spent the action to keep it."""
    if (fight := draft.state.fight) and (now := in_play.round_of(draft.state)):
        spent = fight.spent
        for held in (each for each in ended if each.keeper in now.sharing(now.turn)):
            alike = kept_by(scene_of(draft.state), held.keeper or "").get(held.cause or Cause())
            heir = {"keeps": alike[0][1].id} if alike else None
            spent = tuple(
                each.model_copy(update=heir) if each.keeps == held.id else each
                for each in spent
                if heir or each.keeps != held.id
            )
        draft.update(fight, spent=spent)


def _end(draft: Draft, command: EndCondition) -> None:
    state, seat = draft.state, draft.seat
    piece = state.piece(seat, command.character)
    bearer = standing_of(state, piece)
    held = _named(bearer, command.condition)
    if not seat.narrator:  # guessing an illusion's name tells nothing
        held = [e for e in held if e.id == command.condition or not is_veiled(state, piece.id, e)]
    keepers = [state.pieces.get(each.keeper or "") for each in held]
    is_keeper = held and all(keeper and keeper.owner == seat.id for keeper in keepers)
    if not is_keeper:
        state.own_piece(seat, piece.id)
    key = CONDITIONS.find(command.condition)
    if held:
        if is_keeper and keepers[0] and not seat.narrator and piece.owner != seat.id:
            # Players see no change to a hidden victim, but they do see its keeper let go.
            entry = draft.new_entry(
                "release", parties=(state.party(keepers[0]), state.party(piece))
            )
        else:
            entry = draft.new_change(piece)
        changes.record(draft, entry, Ended(piece.id, held))
        _return_upkeep(draft, held)
    elif command.condition == BLEEDING and bearer.bleeding:
        changes.record(draft, draft.new_change(piece), Staunched(piece.id))
    elif key and key in bearer.automatic:
        if not seat.narrator:
            raise narrator_only()
        changes.record(draft, draft.new_change(piece), Overruled(piece.id, key))
    else:
        raise NotFound("{name} no longer has that condition.", name=piece.name)


def _stand_up(draft: Draft, command: StandUp) -> None:
    piece = draft.state.own_piece(draft.seat, command.character)
    if not (lying := _named(standing_of(draft.state, piece), condition_for("lying"))):
        raise NotFound("{name} no longer has that condition.", name=piece.name)
    cost = standing_up()
    spending.check_can_pay(draft.state, piece, cost)
    changes.record(draft, draft.new_change(piece), Paid(piece.id, cost), Ended(piece.id, lying))


def standing_up() -> sns.Cost:
    return status_of(condition_for("lying")).escapes[0].cost


def check_can_start(state: State, piece: Piece, started: sns.Started) -> None:
    own = started.state
    on = standing_of(state, piece).state_on(own.name)
    if on and on.status.level == own.level:
        raise Conflict("{name} is on already.", name=quoted(own.name))
    started.check(scene_of(state))
    if own.cost != FREE and not started.free:
        spending.check_can_pay(state, piece, own.cost)


def _activate(draft: Draft, command: Activate) -> None:
    state = draft.state
    piece = state.own_piece(draft.seat, command.character)
    own = standing_of(state, piece).character.arsenal.move(command.name, Status, command.stage)
    if command.free and not draft.seat.narrator:
        raise narrator_only()
    started = sns.Started(piece.id, own, command.free)
    check_can_start(state, piece, started)
    held, left = started.held(scene_of(state)), (own.left,) if own.left else ()
    entry = changes.entry_of(draft, "activation", piece.id, condition=held, left=left)
    changes.remember_use(draft, entry, own.name)
    changes.record(draft, entry, started)


HANDLERS: Handlers = {
    GiveCondition: _give,
    EndCondition: _end,
    StandUp: _stand_up,
    Activate: _activate,
}
ENTRY_KINDS = {
    "activation": EntryKind(parties=range(1, 2)),
    "release": EntryKind(parties=range(2, 3)),
}
