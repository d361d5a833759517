"""An attack at the table: declared, defended and rolled. `landing` applies what it does."""

from dataclasses import replace

from desfecho import sns
from desfecho.errors import BadInput, Forbidden, Refusal
from desfecho.sns.content.conditions import restricted_by
from desfecho.sns.core.editions import edition_named
from desfecho.sns.core.terms import BARE_DEFENCES, PRECISION
from desfecho.sns.play.exchanges import Attacked
from desfecho.sns.play.outcomes import Paid
from desfecho.sns.play.scene import FINISHING
from desfecho.sns.resolve.checks import Difficulty
from desfecho.sns.resolve.defences import cost_of
from desfecho.sns.resolve.matchup import take_against
from desfecho.table.core import referee
from desfecho.table.core.commands import Again
from desfecho.table.core.draft import ask, close
from desfecho.table.core.errors import Conflict, narrator_only
from desfecho.table.core.game import Handlers
from desfecho.table.core.records import Seat
from desfecho.table.sns import changes
from desfecho.table.sns.commands import Defend, SnsAttack
from desfecho.table.sns.entries import AttackPart, Entry, Party
from desfecho.table.sns.records import Draft, State
from desfecho.table.sns.rolls import aiming, landing
from desfecho.table.sns.rolls.checks import throws_by_hand, withheld
from desfecho.table.sns.scene import standing_of
from desfecho.table.sns.showing.veils import may_veil
from desfecho.table.sns.turns import spending


def no_precision() -> BadInput:
    return BadInput("With no sheet, give the precision of the defence.")


def unasked_defence(command: SnsAttack, party: Party, matchup: sns.Matchup) -> sns.Defence:
    """The bare defence that the attacker named, or the target's standing one."""
    if party.seat is None and not matchup.foregone:
        return sns.Defence(command.defence, command.vs or 0)
    return matchup.defence()


def _answered_defence(party: Party, matchup: sns.Matchup, answer: Defend) -> sns.Defence:
    if answer.difficulty is not None:
        return matchup.allowed(sns.helpless(answer.difficulty))
    if matchup.helpless and not matchup.foregone:
        raise Forbidden("SNS-3", "A helpless target cannot defend: the narrator sets a difficulty.")
    if matchup.foregone:
        return matchup.foregone
    if answer.precision is not None:
        kind = BARE_DEFENCES.read(answer.defence or "dodge")
        return matchup.allowed(sns.Defence(kind, answer.precision))
    if party.character is None:
        raise no_precision()
    return matchup.defence(answer.defence, level=answer.level)


def _check_price(state: State, party: Party, defence: sns.Defence, answer: Defend) -> None:
    piece, cost = state.piece_of(party), cost_of(defence, edition_named(state.settings.edition))
    if not (piece and cost and answer.action):
        return
    if aiming.price(spending.reserves_of(state, piece), cost).action != answer.action:
        raise Conflict("That defence now takes a different action. Look again, and choose.")


def _check_declaration(command: SnsAttack, parties: list[Party], exchange: sns.Exchange) -> None:
    """Refuse now what no defence would make right."""
    for party, matchup in zip(parties[1:], exchange.matchups, strict=True):
        if party.seat is None:
            matchup.odds(unasked_defence(command, party, matchup), take=command.take)
        elif command.take and not matchup.helpless:
            matchup.odds(matchup.foregone or sns.dodge(PRECISION.low), take=command.take)
        else:
            matchup.check_target()


def declare(draft: Draft, command: SnsAttack) -> None:
    state = draft.state
    command = aiming.as_it_is_made(state, draft.seat, command)
    parties, attack = aiming.prepare(state, draft.seat, command)
    exchange = aiming.exchange_of(state, command, parties, attack)
    _check_declaration(command, parties, exchange)
    actor, *targets = parties
    attempt = exchange.matchups[0].attempt
    if frees := FINISHING in attempt.attack.tags:  # trying it is what frees the victim
        attack, kept = attempt.attack, tuple(attempt.approach.manoeuvres)
        command = command.model_copy(update={"manoeuvres": kept})
    veils = may_veil(state, actor.character, attack.consequences)
    if veils and exchange.attack.resist_only and draft.seat.narrator:  # nobody sees it cast
        command, veils = command.model_copy(update={"secret": True}), False
    piece, costs = state.piece_of(actor), aiming.costs_of(command, attempt)
    blow = AttackPart(
        attack=attack.name if command.attack else "",
        saved=attack,
        held=costs[0].chakra,
        basis=exchange.matchups[0].basis,
        level=attack.level,
        manoeuvres=command.manoeuvres,
        blows=command.blows,
    )
    for target in targets:
        target.real_dice = throws_by_hand(state, target, command.secret)
        target.blow = AttackPart(attack=blow.attack) if targets[1:] else None
    left = tuple(each.left for each in (attack, *attempt.manoeuvres) if each.left)
    entry = draft.declare("attack", command, parties, blow=blow, text=command.text, left=left)
    entry.is_veiled = veils
    changes.remember_use(draft, entry, blow.attack)
    if piece:
        changes.record(draft, entry, *(Paid(piece.id, sns.Cost(each.action)) for each in costs))
    if frees and (victim := targets[0].character):
        changes.record(draft, entry, Attacked(victim, None, frozenset({FINISHING})))
    resume(draft, entry)


def exchange_for(state: State, seat: Seat | None, entry: Entry) -> sns.Exchange:
    try:
        return aiming.waiting_exchange(state, entry)
    except Refusal:
        if state.hides(seat, entry.parties[0]):
            raise withheld(entry.parties[0]) from None
        raise


def _same_target(entry: Entry, index: int) -> list[int]:
    """The places of every blow at this party. It is asked once, at the first."""
    party = entry.parties[index]
    return [
        at
        for at, other in enumerate(entry.parties)
        if at and (other.character, other.seat) == (party.character, party.seat)
    ]


def defend(draft: Draft, command: Defend) -> None:
    entry, index = draft.answer(command.prompt, "defend")
    state, target = draft.state, entry.parties[index]
    overrules = command.precision is not None and target.character is not None
    if (
        overrules or command.blockable or command.difficulty is not None
    ) and not draft.seat.narrator:
        raise narrator_only()
    for at in _same_target(entry, index):
        entry.blow_on(at).answer = command.model_copy(update={"key": None})
        state.play(draft.seat, entry.parties[at])
    matchups = exchange_for(state, draft.seat, entry).matchups
    matchup = matchups[aiming.taking_part(entry).index(index)]
    _check_price(state, target, _answered_defence(target, matchup, command), command)
    resume(draft, entry)


def _defence(state: State, entry: Entry, index: int, matchup: sns.Matchup) -> sns.Defence | None:
    """The defence to roll against, or None while someone has to choose one."""
    command, target, answer = entry.declared, entry.parties[index], entry.blow_on(index).answer
    assert isinstance(command, SnsAttack)
    piece, is_later = state.piece_of(target), _same_target(entry, index)[0] != index
    unprompted = piece and (piece.unprompted or entry.secret) and not matchup.helpless
    if answer:
        try:
            defence = _answered_defence(target, matchup, answer)
            _check_price(state, target, defence, answer)
            return defence
        except Refusal:
            if not is_later:
                return None  # the choice is no longer legal, or no longer at its price
        if answer.precision is not None:
            return sns.dodge(answer.precision)
    try:
        if answer or unprompted or matchup.foregone or target.seat is None:
            return unasked_defence(command, target, matchup)
    except Refusal:
        pass  # the sheet lacks a number
    return None


def _lacks_resistance(party: Party, matchup: sns.Matchup) -> bool:
    attack, sheet = matchup.attack, matchup.target
    if not (attack.resist_only and attack.resist and party.seat) or party.given is not None:
        return False
    return not sheet.minion and sheet.value(attack.resist) is None


def _ask_targets(state: State, entry: Entry, exchange: sns.Exchange) -> list[sns.Defence] | None:
    """Every target's defence, or None once those that lack one have been asked."""
    defences: list[sns.Defence] = []
    asked: set[int] = set()
    for index, matchup in zip(aiming.taking_part(entry), exchange.matchups, strict=True):
        party, first = entry.parties[index], _same_target(entry, index)[0]
        choosing = party.prompt and party.prompt.kind == "defend" and not matchup.foregone
        if _lacks_resistance(party, matchup):
            ask(entry, party, "number", narrator=party.character is not None)
            asked.add(first)
        elif not choosing and (defence := _defence(state, entry, index, matchup)):
            defences.append(defence)
        elif first not in asked:
            ask(entry, party, "defend")
            asked.add(first)
    return None if asked else defences


def resume(draft: Draft, entry: Entry) -> None:
    state, command = draft.state, entry.declared
    assert isinstance(command, SnsAttack) and entry.blow
    exchange, places = exchange_for(state, draft.seat, entry), aiming.taking_part(entry)
    defences = _ask_targets(state, entry, exchange)
    for party in entry.parties:  # dice wait for every choice, and the roll asks for them afresh
        if party.prompt and (defences or party.prompt.kind == "faces"):
            party.prompt = None
    if defences is None:
        return
    take: str | None = command.take
    for index, matchup, defence in zip(places, exchange.matchups, defences, strict=True):
        if entry.blow_on(index).answer or matchup.helpless or places[1:]:
            take = take_against(matchup, defence, take)
    results = draft.roll(
        entry, (0, *places), lambda dice: exchange.roll(defences, take=take, dice=dice)
    )
    if results is None:
        return
    held = entry.blow.held
    entry.blow = AttackPart(
        **entry.blow.model_dump(include={"attack", "level", "manoeuvres", "blows"})
    )
    entry.round = state.fight.round if state.fight else 0
    for party in entry.parties:
        party.faces, party.prompt = (), None
    for index, result in zip(places, results, strict=True):
        _keep(entry, index, result)
    landing.land(draft, entry, exchange, results, held)


def _keep(entry: Entry, index: int, result: sns.AttackResult) -> None:
    target, blow, affliction = entry.parties[index], entry.blow_on(index), result.affliction
    target.facing, target.side = result.attacker, result.defender
    target.outcome, target.reason = result.outcome, result.reason
    target.difficulty = None if result.difficulty is None else Difficulty(result.difficulty)
    for name in AttackPart.model_fields.keys() & sns.AttackResult.__dataclass_fields__.keys():
        setattr(blow, name, getattr(result, name))
    blow.answer, blow.drained = None, result.chakra_drained
    if result.guard and result.guard.left:
        entry.left += (result.guard.left,)
    if affliction and affliction.test:
        blow.affliction, blow.resisting = replace(affliction, test=None), affliction.test.actor


def _is_called_off(draft: Draft, entry: Entry) -> bool:
    # A fight whose start is undone has not ended: what waited before it goes on waiting.
    has_ended = any(each.kind == "fight_end" for each in draft.entries)
    if has_ended and draft.before.fight and not draft.state.fight:
        return True
    piece = draft.state.piece_of(entry.parties[0])
    if piece is None:
        return False
    held = standing_of(draft.state, piece).conditions
    stopped = restricted_by(held, "no actions") or restricted_by(held, "no attack")
    return piece.state != "standing" or bool(stopped)


def _bring_back(draft: Draft, number: int) -> None:
    found = draft.find_entry(number)
    if not (found and found.kind == "attack" and found.status == "cancelled"):
        return
    gone = any(p.character and not draft.state.piece_of(p) for p in found.parties if not p.skipped)
    if not gone and found.blow and found.blow.saved:
        changes.ask_again(draft.edit(found))


def _go_on(draft: Draft, entry: Entry) -> None:
    for index, party in enumerate(entry.parties):
        if party.skipped:
            for at in _same_target(entry, index):
                entry.parties[at].skipped, entry.parties[at].prompt = True, None
    try:
        resume(draft, entry)
    except Refusal:  # it has no target left, or can no longer be made
        close(entry)


def keep_in_step(draft: Draft) -> None:
    """Call off the waiting attacks that cannot go on, and go on without a target left out."""
    for undone in [each for each in draft.entries if each.status == "undone"]:
        for number in undone.called_off:
            _bring_back(draft, number)
        undone.called_off = ()
    touched = {each.id: each for each in draft.entries}
    for entry in {**draft.state.waiting, **touched}.values():
        if entry.kind != "attack" or entry.status != "standing":
            continue
        if any(party.outcome for party in entry.parties):
            continue
        if _is_called_off(draft, entry):
            changes.call_off(draft, draft.edit(entry))
        elif entry.id in touched and any(party.skipped for party in entry.parties):
            _go_on(draft, entry)


def _again(draft: Draft, command: Again) -> None:
    """One tap must not strike whoever the first attack brought down."""
    entry = draft.read_entry(command.entry)
    for piece in map(draft.state.piece_of, entry.parties[1:] if entry.kind == "attack" else ()):
        if piece and piece.state != "standing":
            raise Conflict("{name} has fallen. Choose the target again.", name=piece.name)
    referee.HANDLERS[Again](draft, command)


HANDLERS: Handlers = {SnsAttack: declare, Defend: defend, Again: _again}
