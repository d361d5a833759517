"""The odds and the choices of an attack before it is declared."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from desfecho import sns
from desfecho.errors import Refusal, without_frames
from desfecho.sns.content.predicates import atoms_of
from desfecho.sns.core.terms import Take
from desfecho.sns.resolve.approach import check_knows, check_suits, known_manoeuvres
from desfecho.sns.resolve.matchup import clash_of
from desfecho.table.core import standings
from desfecho.table.core.game import Forecasts
from desfecho.table.core.records import NARRATOR, Seat
from desfecho.table.sns import in_play
from desfecho.table.sns.commands import SnsAttack, SnsTest
from desfecho.table.sns.entries import Party, shown_state
from desfecho.table.sns.records import Piece, State
from desfecho.table.sns.rolls import aiming, attacks, checks
from desfecho.table.sns.scene import standing_of
from desfecho.table.sns.showing.forecast import chance_of, in_doubt, test_forecast
from desfecho.table.sns.showing.known import BAND_ENDS, as_known, banded, blurred, shifted
from desfecho.table.sns.showing.roll_views import (
    Aim,
    Alternative,
    AttackChoices,
    Chance,
    Forecast,
    ManoeuvreChoice,
)
from desfecho.table.sns.turns import spending


def _as_seen(state: State, seat: Seat, party: Party, attack: sns.Attack) -> Party:
    """A hidden target resists with its number banded."""
    piece = state.piece_of(party)
    value = (
        standing_of(state, piece).character.value(attack.resist)
        if piece and attack.resist
        else None
    )
    if value is None or not state.hides(seat, party):
        return party
    return party.model_copy(update={"given": banded(value)})


def _expected_defence(
    state: State, seat: Seat, command: SnsAttack, party: Party, matchup: sns.Matchup
) -> sns.Defence:
    defence = matchup.allowed(attacks.unasked_defence(command, party, matchup))
    if defence.kind == "resistance":
        matchup.odds(defence)  # refuses if the target lacks the number
    return replace(defence, rating=blurred(defence.rating)) if state.hides(seat, party) else defence


def _chance(name: str, odds: sns.AttackOdds, hidden: bool) -> Chance:
    return chance_of(
        odds.outcomes,
        hidden,
        name=name,
        mean_damage=None if odds.harmless else odds.mean_damage,
        damage=None if odds.harmless else odds.damage,
        defence=None if odds.defence == "none" else odds.technique or odds.defence,
        condition=odds.affliction and odds.affliction.condition,
        afflicted=odds.afflicted,
    )


def _takes(
    state: State,
    seat: Seat,
    targets: list[Party],
    exchange: sns.Exchange,
    defences: list[sns.Defence],
) -> list[Take]:
    takes: list[Take] = []
    for take in ("half", "one"):
        try:
            checks.check_take_half(state, seat, take, targets)
            for matchup, defence in zip(exchange.matchups, defences, strict=True):
                clash_of(matchup, defence, take)
        except Refusal:
            continue
        takes.append(take)
    return takes


def _own_numbers(state: State, command: SnsAttack, actor: Party, attack: sns.Attack) -> Forecast:
    """What the attacker brings, whoever the target."""

    def unopposed() -> sns.AttackOdds:
        plain = command.model_copy(update={"flanking": False, "cover": False})
        own = (each for each in attack.when if not any(atom.rival for atom in atoms_of(each)))
        on_anyone = replace(attack, when=tuple(own))
        return aiming.matchup_of(state, plain, actor, Party(name=""), on_anyone).odds(sns.AUTOMATIC)

    question = command.model_dump_json(exclude_defaults=True)
    odds = standings.between(state, actor.character, actor.character, question, unopposed)
    piece = state.piece_of(actor)
    cost = aiming.costs_of(command, aiming.attempt_of(state, command, piece, attack))[0]
    return Forecast(
        cost=aiming.price(spending.reserves_of(state, piece), cost) if piece else cost,
        precision=odds.precision,
        base_damage=None if odds.harmless else odds.working.base,
    )


def _aimed(state: State, seat: Seat, command: SnsAttack) -> Forecast:
    (actor, *targets), attack = aiming.prepare(state, seat, command)
    targets = [_as_seen(state, seat, party, attack) for party in targets]
    exchange = aiming.exchange_of(state, command, [actor, *targets], attack)
    try:
        defences = [
            _expected_defence(state, seat, command, party, matchup)
            for party, matchup in zip(targets, exchange.matchups, strict=True)
        ]
    except Refusal:
        if targets[0].seat is None:
            raise
        return Forecast()  # a target will be asked for the number it lacks, or is helpless
    every = exchange.odds(defences, take=command.take)
    hidden = [state.hides(seat, party) for party in targets]
    chances = list(map(_chance, (party.name for party in targets), every, hidden))
    if command.take and any(hidden):
        ends = (
            [
                replace(each, rating=shifted(each.rating, by)) if is_hidden else each
                for each, is_hidden in zip(defences, hidden, strict=True)
            ]
            for by in BAND_ENDS
        )
        chances = in_doubt(chances, *(exchange.odds(each, take=command.take) for each in ends))
    if exchange.blows and len({(party.character, party.seat) for party in targets}) == 1:
        total = exchange.total_odds(defences, take=command.take)
        exact: dict[str, Any] = {
            "mean_damage": total.mean_damage,
            "damage": total.damage,
            "defence": chances[0].defence,
        }
        chances = [chance_of(total.outcomes, hidden[0], name=targets[0].name, **exact)]
    return Forecast(
        precision=every[0].precision,
        chances=tuple(chances),
        takes=_takes(state, seat, targets, exchange, defences),
    )


def _alone(
    state: State, seat: Seat, command: SnsAttack, target: str
) -> tuple[Chance | None, list[Take], Refusal | None]:
    try:
        aimed = _aimed(state, seat, command.model_copy(update={"target": target}))
    except Refusal as refusal:
        return None, [], without_frames(refusal)
    return next(iter(aimed.chances), None), aimed.takes, None


def _aims(state: State, seat: Seat, command: SnsAttack, actor: Party) -> list[Aim]:
    """Everyone who could be attacked: those who stand, and the other side, first."""
    own, attacker = state.seat_of(actor).id, state.piece_of(actor)
    side = in_play.is_narrators(state, attacker) if attacker else own == NARRATOR
    aims = [
        Aim(
            id=p.id,
            name=p.name,
            ally=in_play.is_narrators(state, p) == side,
            state=shown_state(p.state, state.hides(seat, p)),
        )
        for p in state.pieces.values()
        if p.present and p.id != command.character
    ]
    aims.sort(key=lambda aim: (aim.state != "standing", aim.ally))
    with_sheets = {own, NARRATOR, *(p.owner for p in state.pieces.values())}
    sheetless = (each for each in state.seats.values() if each.id not in with_sheets)
    aims += [Aim(id=each.id, name=each.name, ally=not side) for each in sheetless]
    question = (seat.narrator, command.model_dump_json(exclude_defaults=True))
    for aim in aims:
        answer = partial(_alone, state, seat, command, aim.id)
        found = standings.between(state, command.character, aim.id, question, answer)
        aim.chance, aim.takes, aim.refusal = found
    return aims


def _manoeuvres(
    state: State, command: SnsAttack, piece: Piece | None, attack: sns.Attack
) -> list[ManoeuvreChoice]:
    """Those that the attacker may make with this attack, and can pay for."""
    attempt, choices = aiming.attempt_of(state, command, piece, attack), []
    attempt = attempt._replace(approach=replace(attempt.approach, in_reach=False))
    others = (each for each in state.pieces.values() if each.present and each is not piece)
    for name, legal in attempt.legal_manoeuvres().items():
        (row,) = legal.manoeuvres
        if row.has_trait("finishing") and not any(aiming.cannot_defend(state, p) for p in others):
            continue
        chosen = command.model_copy(update={"manoeuvres": (name,)})
        try:
            if piece:
                aiming.check_affordable(state, chosen, piece, attack)
        except Refusal:
            continue
        choices.append(
            ManoeuvreChoice(
                name=name,
                cost=aiming.costs_of(chosen, legal)[0],
                attack=legal.total("attack"),
                damage=legal.total("damage"),
                extra=row.kind == "extra",
                stance={each.scope or "": each.value for each in legal.stance},
            )
        )
    return choices


def _test_on(state: State, seat: Seat, piece: Piece, name: str, rival: Piece) -> Chance | None:
    def work_out() -> Chance | None:
        test = SnsTest(type="sns_test", character=piece.id, manoeuvre=name, targets=(rival.id,))
        return next(iter(test_forecast(state, seat, test).chances), None)

    return standings.between(state, piece.id, rival.id, (seat.narrator, name), work_out)


def _alternatives(state: State, seat: Seat, piece: Piece, options: bool) -> list[Alternative]:
    side = in_play.is_narrators(state, piece)
    rivals = [
        each
        for each in state.pieces.values()
        if each.present and each.state == "standing" and in_play.is_narrators(state, each) != side
    ]
    standing = standing_of(state, piece)
    found, sheet = [], standing.character
    for name in (each for each in known_manoeuvres(sheet) if options or each == "break free"):
        if (row := sheet.manoeuvre(name)).kind not in ("stance", "test"):
            continue
        cost = row.cost
        try:
            check_knows(row, sheet)
            spending.check_can_pay(state, piece, cost)
            if row.kind == "test":
                check_suits(row, standing.facts())
        except Refusal:
            continue
        if row.kind == "stance":
            found.append(Alternative(name=name, cost=cost))
            continue
        for rival in checks.holders_of(state, piece, row) or rivals:
            with suppress(Refusal):  # it may still work on the next one
                chance = _test_on(state, seat, piece, name, rival)
                found.append(
                    Alternative(
                        name=name, cost=cost, target=rival.id, target_name=rival.name, chance=chance
                    )
                )
    return found


def _choices(
    state: State, seat: Seat, command: SnsAttack, actor: Party, attack: sns.Attack, options: bool
) -> AttackChoices:
    piece = state.piece_of(actor)
    sheet = standing_of(state, piece).character if piece else aiming.NO_SHEET
    nobody = [Party(name="")] * command.blows
    shaped = aiming.exchange_of(state, command, [actor, *nobody], attack).attack
    use = None if attack.level is None else sheet.arsenal.find(attack.name, sns.Attack)
    choices = AttackChoices(
        aims=[],
        in_melee=attack.in_melee,
        lethal=attack.lethal,
        level=attack.level,
        levels=use.levels if use else (),
        most_targets=max(shaped.most_targets, command.blows),
        most_blows=attack.most_blows,
        manoeuvres=_manoeuvres(state, command, piece, attack) if options else [],
        alternatives=_alternatives(state, seat, piece, options) if piece else [],
    )
    try:
        if piece:
            aiming.check_affordable(state, command, piece, attack)
    except Refusal as refusal:
        choices.refusal = without_frames(refusal)
    else:
        choices.aims = _aims(state, seat, command, actor)
    return choices


def attack_forecast(state: State, seat: Seat, command: SnsAttack, options: bool = True) -> Forecast:
    """Without `options` its choices have no manoeuvre, and no alternative but breaking free."""
    state, command = as_known(state, seat), aiming.as_it_is_made(state, seat, command)
    aimed = _aimed(state, seat, command) if aiming.is_aimed(command) else None
    actor = state.actor(seat, command.character)
    attack = aiming.attack_of(state, command, state.piece_of(actor))
    own = _own_numbers(state, command, actor, attack)
    if aimed:
        return aimed.model_copy(update={"cost": own.cost, "base_damage": own.base_damage})
    own.choices = _choices(state, seat, command, actor, attack, options)
    return own


FORECASTS: Forecasts = {SnsAttack: attack_forecast}
