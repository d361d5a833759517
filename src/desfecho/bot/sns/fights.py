"""`/fight`: initiative and turns in Shinobi no Sho."""

import asyncio
from itertools import groupby

from desfecho.bot import buttons, drawing, lookup, posts, slash, status
from desfecho.bot.drawing import Control, bold, button
from desfecho.bot.game import Handler, Turn
from desfecho.bot.request import Request, command_of
from desfecho.bot.sns import actions, aiming
from desfecho.bot.sns.options import OPTIONS, next_to_act, ninja, ninja_named, ninjas
from desfecho.errors import Phrase
from desfecho.fight.balancing import DIFFICULTIES
from desfecho.fight.ready_made import KINDS
from desfecho.table.core.errors import Conflict
from desfecho.table.core.view_types import Board
from desfecho.table.sns.commands import SnsAttack
from desfecho.table.sns.planning import fight_odds, plans
from desfecho.table.sns.records import Piece, State
from desfecho.table.sns.showing.views import CharacterView, FightView
from desfecho.table.sns.turns.fights import no_fight
from desfecho.text.crowds import together
from desfecho.text.language import Language
from desfecho.text.markdown import escape
from desfecho.text.report import line
from desfecho.text.sns import standing
from desfecho.text.sns.fight import explain, explain_balance

FIGHT = slash.Group("fight", "luta", Phrase("A fight in Shinobi no Sho"), options=OPTIONS)
_MOST_DELAYED = 20  # buttons; any other steps in from its own actions


@FIGHT.add("start", "iniciar", Phrase("For the narrator: roll initiative for all who are present"))
async def start(request: Request, surprised: str | None = None) -> None:
    caught = lookup.ids(surprised, lookup.character_ids(request.board))
    await request.act(command_of("start_fight", surprised=caught))


def _has_just_passed(request: Request) -> bool:
    """Whether this user may have meant the turn before: typed twice, or a player was quicker."""
    state, seat = request.seated
    last = state.last_step
    if last is None or last.command not in ("next_turn", "delay_turn"):
        return False
    return seat.narrator or last.seat == seat.id


async def _on_this_turn(request: Request, kind: str, label: str) -> None:
    tr, board = request.tr, request.board
    if (fight := board.fight) is None:
        raise no_fight()
    acting = ninjas(board).get(fight.turn)
    if acting and acting.plays and _has_just_passed(request):
        told = tr("It is now {name}'s turn, and nothing has happened in it yet.", name=acting.name)
        confirm = button(label, kind, board.table, fight.turn, fight.round)
        await request.reply(drawing.Post(drawing.plain(told), controls=[confirm]))
    else:
        await request.act(command_of(kind, character=fight.turn, round=fight.round))


@FIGHT.add("next", "passar", Phrase("End the turn"))
async def next_turn(request: Request) -> None:
    await _on_this_turn(request, "next_turn", request.tr("End it anyway"))


@FIGHT.add("delay", "adiar", Phrase("Put the turn off, to act later in the round"))
async def delay_turn(request: Request) -> None:
    await _on_this_turn(request, "delay_turn", request.tr("Delay it anyway"))


@FIGHT.add("minions", "capangas", Phrase("For the narrator: add minions who share a turn"))
async def add_minions(
    request: Request, count: int, minion_level: int | None = None, minion_name: str | None = None
) -> None:
    tr = request.tr
    command = command_of(
        "add_minions",
        copies=count,
        level=minion_level,
        name=minion_name or tr("Minion"),
        melee=tr("Melee attack"),
        ranged=tr("Ranged attack"),
    )
    receipt = await request.write(command)
    added = [each.name for each in request.board.characters if each.id in receipt.characters]
    await request.tell(tr("Now at the table: {names}.", names=added))


@FIGHT.add("initiative", "iniciativa", Phrase("For the narrator: correct an initiative"))
async def set_initiative(request: Request, fighter: str, to: int) -> None:
    who = ninja_named(request.board, fighter).id
    await request.act(command_of("set_initiative", character=who, total=to), request.tr("Done."))


@FIGHT.add("end", "encerrar", Phrase("For the narrator: end the fight"))
async def end(request: Request) -> None:
    await request.act(command_of("end_fight"))


FIGHT.add("status", "situação", Phrase("Initiative, vitality and chakra"))(status.show)


@FIGHT.add("odds", "chances", Phrase("For the narrator: who is likely to win, of those present"))
async def odds(request: Request) -> None:
    tr, seated = request.tr, request.seated
    await request.defer()
    async with request.bot.heavy_work:
        found = await asyncio.to_thread(fight_odds.odds_of_fight, *seated)
    await request.reply(drawing.odds(tr, tr("Odds"), explain(tr, found)))


def _enemies_present(state: State) -> list[Piece]:
    return [each for group in plans.groups(state, enemies=True) for each in group if each.present]


@FIGHT.add("balance", "equilibrar", Phrase("For the narrator: find enemies for those present"))
async def balance(request: Request, enemies: str, danger: str) -> None:
    tr, state = request.tr, fight_odds.narrated(*request.seated)
    kinds = dict.fromkeys(KINDS.read(each) for each in enemies.split(",") if each.strip())
    wish = plans.Wish(kinds=tuple(kinds), difficulty=DIFFICULTIES.read(danger))
    await request.defer()
    async with request.bot.heavy_work:
        found = await asyncio.to_thread(plans.balanced, state, wish, tr.code)
    report = explain_balance(tr, found)
    if leaving := [each.name for each in _enemies_present(state)]:
        report.lines.insert(1, line(tr("In place of"), together(leaving)))
    post = drawing.odds(tr, tr("Odds"), report)
    picks = ",".join(f"{each.kind}-{each.level}-{each.copies}" for each in found.them)
    there = len(state.pieces)
    post.controls = [button(tr("Bring into the scene"), "bring", state.id, picks, there, main=True)]
    await request.reply(post)


async def _bring(request: Request, picks: str, there: str = "") -> None:
    """`there` counted the table's characters, so a second press brings nobody twice."""
    state = fight_odds.narrated(*request.seated)
    if there != str(len(state.pieces)):
        raise Conflict("This button is too old. Type the command again.")
    keys = ("kind", "level", "copies")
    them: list[object] = [dict(zip(keys, e.split("-"), strict=False)) for e in picks.split(",")]
    if leaving := [each.id for each in _enemies_present(state)]:  # the odds were without them
        them.append({"characters": leaving, "copies": 0})
    receipt = await request.write(command_of("bring_enemies", them=them, lang=request.tr.code))
    changed = (each for each in request.board.characters if each.id in receipt.characters)
    added = [each.name for each in changed if each.id not in leaving]
    await request.tell(request.tr("Now at the table: {names}.", names=added))


def _group_text(tr: Language, group: list[CharacterView]) -> str:
    """One character, or minions or clones together."""
    if len(group) == 1:
        return posts.character_line(tr, group[0])
    up = [each for each in group if each.state == "standing"]
    facts = [tr("{count} of {total} fighting", count=len(up), total=len(group))]
    if left := [str(each.vitality) for each in up if each.vitality is not None]:
        facts.append(tr("Vitality") + " " + ", ".join(left))
    facts.append(standing.team_ailments(tr, up))
    return " · ".join([bold(standing.group_name(group[0].name)), *map(escape, filter(None, facts))])


def _row(tr: Language, fight: FightView, team: list[CharacterView]) -> str:
    has_turn = any(each.id == fight.turn for each in team)
    if not has_turn:
        team = [each.model_copy(update={"actions": None}) for each in team]
    groups = groupby(team, lambda each: each.group or each.id)
    text = " + ".join(_group_text(tr, list(group)) for _, group in groups)
    if has_turn:
        if (count := fight.shared_by or 1) > 1:
            text += " · " + escape(tr("the team's damage is divided by {count}", count=count))
        return f"▶ {text}"
    return f"{text} · " + tr("delaying") if team[0].id in fight.delayed else text


def _controls(
    tr: Language, board: Board, fight: FightView, teams: list[list[CharacterView]]
) -> list[Control]:
    table, acting = board.table, ninjas(board).get(fight.turn)
    controls = [button(tr("End turn"), "next_turn", table, fight.turn, fight.round)]
    if fight.decided:
        controls.insert(0, button(tr("End the fight"), "end_fight", table, main=True))
    if acting and acting.can_stand_up:
        controls.append(button(tr("Stand up (move action)"), "stand_up", table, acting.id))
    for team in [each for each in teams if each[0].id in fight.delayed][:_MOST_DELAYED]:
        if first := next((each for each in team if each.state == "standing"), None):
            label = tr("{name} acts now", name=first.name)
            controls.append(button(label, "step_in", table, first.id, fight.round))
    doing = (button(tr("Attack…"), "attacks", table), button(tr("Other actions"), "actions", table))
    return [*controls, *doing]


def turn(tr: Language, board: Board) -> Turn | None:
    """Everyone's tracks in order of initiative, with those who share a turn in one row."""
    if not isinstance(fight := board.fight, FightView):
        return None
    known = ninjas(board)
    teams = [team for row in fight.rows if (team := [known[each] for each in row if each in known])]
    title, key = tr("Round {number}", number=fight.round), fight.turn
    if fight.surprised:
        title += " · " + tr("surprise")
    for team in teams:
        if any(each.id == fight.turn for each in team):
            name, key = known[fight.turn].name, team[0].id
            if team[0].group and team[1:]:
                name = standing.group_name(name)
            title += " · " + tr("{name}'s turn", name=name)
    post = drawing.card(tr, [bold(title)], [_row(tr, fight, team) for team in teams])
    post.controls = _controls(tr, board, fight, teams)
    return Turn(f"{fight.round}:{key}", post)


def _in_round(kind: str) -> Handler:
    async def run(request: Request, character: str, number: str = "") -> None:
        await request.act(command_of(kind, character=character, round=number))

    return run


def _pressers(board: Board) -> CharacterView:
    """Whoever has the turn, if the presser plays them; or else the presser's own character."""
    acting = next_to_act(board)
    return acting if acting and acting.plays else ninja(board, None)


async def _actions(request: Request) -> None:
    await actions.show(request, _pressers(request.board))


async def _attacks(request: Request) -> None:
    seen = _pressers(request.board)
    first = next(iter(seen.repertoire.attacks if seen.repertoire else ()), None)
    attack = SnsAttack(type="sns_attack", character=seen.id, attack=first.name if first else None)
    await aiming.show(request, attack)


async def _end_if_decided(request: Request) -> None:
    """An old message's button must not end a fight that is under way."""
    if isinstance(fight := request.board.fight, FightView) and not fight.decided:
        raise Conflict("This button is too old. Type the command again.")
    await request.act(command_of("end_fight"))


VERBS: dict[str, Handler] = {
    "next_turn": _in_round("next_turn"),
    "delay_turn": _in_round("delay_turn"),
    "step_in": _in_round("step_in"),
    "stand_up": buttons.runs("stand_up", "character"),
    "actions": _actions,
    "attacks": _attacks,
    "bring": _bring,
    "end_fight": _end_if_decided,
}
