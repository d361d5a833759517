"""Shinobi no Sho's tests at the table: against a difficulty, targets, rolls or values."""

from dataclasses import replace
from typing import NamedTuple, TypedDict

from desfecho import sns
from desfecho.dice.sources import Dice
from desfecho.errors import BadInput, Forbidden, Refusal
from desfecho.sns.content.adjusting import sifted, spread
from desfecho.sns.content.manoeuvres import Manoeuvre
from desfecho.sns.content.predicates import Facts, holds
from desfecho.sns.content.words import spelled, words_of
from desfecho.sns.core.editions import Edition
from desfecho.sns.core.modifiers import Rating, as_rating, plain_modifiers, precision_of
from desfecho.sns.core.rules import no_take_when_opposed
from desfecho.sns.core.social import SOCIAL
from desfecho.sns.core.terms import SUBJECTS
from desfecho.sns.play import grips, outcomes
from desfecho.sns.resolve.approach import NoSheet, check_knows, check_suits, manoeuvre
from desfecho.sns.resolve.checks import Side, hindered
from desfecho.table.core import narration
from desfecho.table.core.commands import Correct
from desfecho.table.core.draft import ask
from desfecho.table.core.errors import Conflict, NotAllowed, own_target
from desfecho.table.core.game import Handlers
from desfecho.table.core.records import Seat
from desfecho.table.sns import changes, in_play
from desfecho.table.sns.commands import SnsTest
from desfecho.table.sns.entries import Entry, Party
from desfecho.table.sns.records import Draft, Piece, State
from desfecho.table.sns.scene import standing_of
from desfecho.table.sns.turns import spending


class TestOptions(TypedDict):
    modifiers: list[sns.Modifier]
    take: str | None
    pressure: bool
    risky: bool
    edition: Edition


class Plan(NamedTuple):
    """A test's numbers, as both its roll and its odds need them."""

    own: int | Rating
    theirs: list[int | Rating | None]  # None: the narrator must give it
    options: TestOptions


def check_take_half(state: State, seat: Seat, take: str | None, targets: list[Party]) -> None:
    """Whether taking half is legal would give a hidden number away."""
    if take == "half" and any(state.hides(seat, target) for target in targets):
        raise NotAllowed("You cannot take half against a character whose numbers are hidden.")


def throws_by_hand(state: State, target: Party, secret: bool) -> bool:
    """Whether a target is asked for real faces. Being asked would give a secret roll away."""
    return bool(target.seat) and not secret and state.seat_of(target).real_dice


def withheld(party: Party) -> Refusal:
    """Stands in for a refusal that would tell what is on a hidden sheet."""
    return Conflict("The narrator must settle this one against {name}. Ask them.", name=party.name)


def rating_of(
    state: State,
    party: Party,
    subject: str,
    purpose: str | None = None,
    sight: bool | None = None,
    ending: Manoeuvre | None = None,
    rival: Facts | None = None,
) -> Rating:
    """A character's value under its statuses, but for those that a manoeuvre is `ending`."""
    piece = state.piece_of(party)
    assert piece
    standing = standing_of(state, piece)
    if ending:  # SNS-36
        standing = standing.without(grips.ended_by(ending, standing))
    if party.given is None:
        rating = standing.character.rating(subject, [purpose] if purpose else [], rival=rival)
        if ending:
            own, _ = sifted(spread(ending.adjusts, ending.term.en), standing.facts())
            added = (each.modifier(None) for each in own if each.to == "tests")
            traits = (each for each in ending.traits if holds(each.when, standing.facts()))
            again = rating.second_try or any(each.name == "second try" for each in traits)
            rating = replace(rating, modifiers=(*rating.modifiers, *added), second_try=again)
    else:
        key = SUBJECTS.find(subject) or SOCIAL.find(subject) or subject
        played = standing.character.modifiers_for((key,))[len(piece.character.modifiers) :]
        rating = Rating(party.given, key, played, (key,), minion=standing.character.fails_tests)
    return as_rating(hindered(rating, standing.conditions, sight))


def _no_subject(party: Party) -> BadInput:
    return BadInput("Choose what {name} tests. With no sheet, give a precision.", name=party.name)


def _own_rating(state: State, seat: Seat, command: SnsTest, actor: Party) -> int | Rating:
    piece = state.piece_of(actor)
    if actor.rating:
        return actor.rating
    if piece and command.subject:
        ending = manoeuvre(command.manoeuvre) if command.manoeuvre else None
        other = state.pieces.get(command.targets[0]) if len(command.targets) == 1 else None
        size = other and standing_of(state, other).character.current_size  # all that anyone sees
        rival = (
            Facts(NoSheet(False, size, in_play.edition_of(state)), frozenset(), {})
            if size
            else None
        )
        try:
            return rating_of(
                state, actor, command.subject, command.purpose, command.sight, ending, rival
            )
        except Refusal:
            if state.hides(seat, actor):
                raise withheld(actor) from None
            raise
    bare = command.precision if actor.given is None else actor.given
    if bare is None:
        raise _no_subject(actor)
    return hindered(bare, standing_of(state, piece).conditions, command.sight) if piece else bare


def their_subject(command: SnsTest) -> str | None:
    return command.their or (command.subject if command.vs is None else None)


def _their_rating(state: State, seat: Seat, command: SnsTest, target: Party) -> int | Rating | None:
    piece, subject = state.piece_of(target), their_subject(command)
    if target.rating:
        return target.rating
    if not (piece and subject):
        if command.vs is None and target.given is None:
            raise _no_subject(target)
        return command.vs if target.given is None else target.given
    try:
        if command.manoeuvre is None:
            return rating_of(state, target, subject)
        row = manoeuvre(command.manoeuvre)
        subject = _best_of(piece.character, row.against)
        return rating_of(state, target, subject, rival=Facts(None, words_of(row), {}))
    except Refusal as refusal:
        hidden, is_a_term = (
            state.hides(seat, target),
            SUBJECTS.find(subject) or SOCIAL.find(subject),
        )
        if is_a_term and piece.sheet.minion:
            return rating_of(state, target.model_copy(update={"given": 0}), subject)
        if is_a_term and (hidden or not isinstance(refusal, Forbidden)):
            return None
        if hidden:
            raise withheld(target) from None
        raise


def _best_of(sheet: sns.Character, subjects: tuple[str, ...]) -> str:
    values = {key: value for key in subjects if (value := sheet.value(key)) is not None}
    return max(values, key=values.__getitem__, default=subjects[0])


def holders_of(state: State, piece: Piece, row: Manoeuvre) -> list[Piece]:
    """The only targets of a manoeuvre that frees its user. With none, it may be tried on anyone."""
    known = map(state.pieces.get, sorted(grips.holders(row, standing_of(state, piece))))
    return [each for each in known if each and each.present and each.id != piece.id]


def with_manoeuvre(state: State, seat: Seat, command: SnsTest) -> SnsTest:
    """The opposed test that a feint, or breaking free, is; once it is known to be allowed."""
    if command.manoeuvre is None:
        return command
    row = manoeuvre(command.manoeuvre)
    if row.kind != "test":
        raise Forbidden(row.rule, "{name} is not a test. Choose it with an attack.", name=row.term)
    if command.character is None or len(command.targets) != 1:
        raise BadInput("{name} takes a character and one target.", name=row.term)
    piece = state.own_piece(seat, command.character)
    standing = standing_of(state, piece)
    row = standing.character.manoeuvre(row.name)
    check_knows(row, standing.character)
    spending.check_can_pay(state, piece, row.cost)
    check_suits(row, standing.facts())
    rival = state.pieces.get(command.targets[0])
    if (holders := holders_of(state, piece, row)) and rival not in holders:
        raise Forbidden(
            row.rule,
            "{name} is held by {holder}. Choose that target.",
            name=piece.name,
            holder=[each.name for each in holders],
        )
    theirs = standing_of(state, rival).facts() if rival else None
    if not holds(row.when, standing.facts()._replace(rival=theirs)):
        raise Forbidden(
            row.rule, "{name} does not work on this target. Leave it out.", name=row.term
        )
    own, their = _best_of(standing.character, row.tests), row.against[0]
    return command.model_copy(update={"mode": "opposed", "subject": own, "their": their})


def parties_of(state: State, seat: Seat, command: SnsTest) -> list[Party]:
    if command.subject and command.precision is not None:
        raise BadInput("Test something on the sheet or a bare precision, not both.")
    targets = [state.target(seat, who) for who in dict.fromkeys(command.targets)]
    if command.vs is not None and not targets:
        targets = [Party(name="")]
    if command.mode == "difficulty" and (targets or command.difficulty is None):
        raise BadInput("Choose a difficulty, and no target, for this kind of test.")
    if command.mode != "difficulty" and not targets:
        raise BadInput("Choose a target.")
    if command.mode != "difficulty" and command.difficulty is not None:
        raise BadInput("Choose a target, and no difficulty, for this kind of test.")
    if (command.character or seat.id) in command.targets:
        raise own_target()
    if command.take and command.mode in ("opposed", "compare"):
        raise no_take_when_opposed()
    check_take_half(state, seat, command.take, targets)
    for target in targets:
        target.real_dice = throws_by_hand(state, target, command.secret)
    return [state.actor(seat, command.character), *targets]


def _may_take_two(state: State, command: SnsTest, actor: Party) -> bool:
    """Whether a status lets it take two in this test, whatever the pressure."""
    piece, key = state.piece_of(actor), SUBJECTS.find(command.subject or "")
    if not (command.take == "two" and piece and key):
        return False
    standing = standing_of(state, piece)
    return standing.character.has_trait("takes two", standing.facts(spelled((key,))))


def plan(state: State, seat: Seat, command: SnsTest, parties: list[Party]) -> Plan:
    actor, *targets = parties
    at_ease = _may_take_two(state, command, actor)
    return Plan(
        _own_rating(state, seat, command, actor),
        [_their_rating(state, seat, command, target) for target in targets],
        TestOptions(
            modifiers=plain_modifiers([command.bonus], [command.enemy_penalty]),
            take=command.take,
            pressure=state.settings.pressure and not at_ease,
            risky=command.risky and not at_ease,
            edition=in_play.edition_of(state),
        ),
    )


def keep_rating(party: Party, rating: int | Rating | None) -> None:
    """So that a sheet edited while the test waits cannot strand it."""
    if isinstance(rating, Rating):
        party.subject, party.rating = rating.subject, rating


def declare(draft: Draft, command: SnsTest) -> None:
    command = with_manoeuvre(draft.state, draft.seat, command)
    parties = parties_of(draft.state, draft.seat, command)
    test = plan(draft.state, draft.seat, command, parties)
    for party, rating in zip(parties, (test.own, *test.theirs), strict=True):
        keep_rating(party, rating)
    entry = draft.declare(
        "test", command, parties, mode=command.mode, text=command.text, manoeuvre=command.manoeuvre
    )
    if command.manoeuvre and (piece := draft.state.piece_of(parties[0])):
        row = standing_of(draft.state, piece).character.manoeuvre(command.manoeuvre)
        changes.record(
            draft, entry, outcomes.Paid(piece.id, row.cost), outcomes.Spent(piece.id, row)
        )
        entry.paid_effects, entry.left = len(entry.effects), (row.left,) if row.left else ()
    resume(draft, entry)


def resume(draft: Draft, entry: Entry) -> None:
    command = entry.declared
    assert isinstance(command, SnsTest)
    actor, *targets = entry.parties
    if not targets:
        test = plan(draft.state, draft.seat, command, [actor])

        def roll(dice: Dice) -> sns.CheckResult:
            return sns.test(
                test.own,
                difficulty=command.difficulty,
                ability=command.ability,
                dice=dice,
                **test.options,
            )

        if result := draft.roll(entry, (0,), roll):
            actor.side = result.actor
            _keep(actor, result)
    for index, target in enumerate(targets, 1):
        if not (target.outcome or target.skipped or target.prompt or actor.prompt):
            _face(draft, entry, plan(draft.state, draft.seat, command, [actor, target]), index)
    if not entry.waiting:
        for party in entry.parties:
            party.faces, party.rating = (), None
        _apply_manoeuvre(draft, entry)


def _apply_manoeuvre(draft: Draft, entry: Entry) -> None:
    if entry.manoeuvre is None:
        return
    actor, target = map(draft.state.piece_of, entry.parties)
    if actor is None or (entry.parties[1].corrected or entry.parties[1].outcome) != "win":
        return
    row = standing_of(draft.state, actor).character.manoeuvre(entry.manoeuvre)
    changes.record(draft, entry, outcomes.Won(actor.id, row, target.id if target else None))


def correct(draft: Draft, entry: Entry, command: Correct) -> None:
    if command.damage is not None:
        raise BadInput("That does not apply to this kind of roll.")
    narration.correct_outcome(draft, entry, command.party, command.outcome)
    changes.take_back_each(draft, entry, entry.effects[entry.paid_effects :])
    _apply_manoeuvre(draft, entry)


def _keep(party: Party, result: sns.CheckResult) -> None:
    party.difficulty, party.take = result.difficulty, result.take
    party.outcome, party.reason = result.outcome, result.reason


def _face(draft: Draft, entry: Entry, test: Plan, index: int) -> None:
    """The actor's one roll against one target. Its roll after a tie also serves all who tie."""
    target, theirs = entry.parties[index], test.theirs[0]
    modifiers, edition = test.options["modifiers"], test.options["edition"]
    keep_rating(target, theirs)
    if theirs is None:
        ask(entry, target, "number", narrator=True)
    elif entry.mode == "compare":
        own = precision_of(test.own, modifiers, edition)
        rival = precision_of(theirs, (), edition)
        target.facing, target.side = Side(own, ()), Side(rival, ())
        target.outcome = sns.compare(own.value, rival.value)
    elif entry.mode == "target":
        check = draft.roll(
            entry, (0,), lambda dice: sns.test(test.own, target=theirs, dice=dice, **test.options)
        )
        if check:
            target.facing = check.actor
            _keep(target, check)
    elif result := draft.roll(
        entry,
        (0, index),
        lambda dice: sns.opposed(test.own, theirs, modifiers=modifiers, edition=edition, dice=dice),
    ):
        target.facing, target.side = result.actor, result.rival
        target.outcome, target.reason = result.outcome, result.reason


HANDLERS: Handlers = {SnsTest: declare}
