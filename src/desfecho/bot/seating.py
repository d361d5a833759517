"""`/table`: giving a channel a table, getting a seat at it, and running it."""

import json
import re
from contextlib import suppress
from typing import Literal

import discord

from desfecho.bot import drawing, lookup, slash, status, story
from desfecho.bot.drawing import Post, bold, button
from desfecho.bot.games import GAMES
from desfecho.bot.options import Option
from desfecho.bot.request import Request, command_of
from desfecho.bot.seat_links import with_seat_link
from desfecho.errors import BadInput, Phrase
from desfecho.names import pick
from desfecho.sns.core.editions import DEFAULT_EDITION, EDITIONS
from desfecho.table.core import game as table_games
from desfecho.table.core.errors import Conflict, NotAllowed, NotSeated, narrator_only
from desfecho.table.core.numbering import label
from desfecho.table.core.records import NARRATOR, Settings
from desfecho.table.core.state import check_narrator
from desfecho.table.hosting import tokens
from desfecho.table.sns.records import EditionName
from desfecho.table.sns.records import Settings as NinjaSettings
from desfecho.text import entries
from desfecho.text.language import code_of
from desfecho.text.sns.turns import edition_line

_GAME_KEYS = {game.name: game.key for game in GAMES.values()}
_GAME = Option("game", "jogo", Phrase("Which game"), choices=list(_GAME_KEYS))
_EDITION = Option("edition", "edição", Phrase("The edition of Shinobi no Sho"))
TABLE = slash.Group(
    "table",
    "mesa",
    Phrase("A shared table in this channel and in the browser"),
    options={"game": _GAME, "edition": _EDITION},
)
for _command in story.COMMANDS:
    TABLE.add_command(_command)
_PERSONAL_LINK = re.compile(r"/t/([0-9a-f]+)/seat#([\w-]+)")
_UNDO_REACH = 200  # entries


def _read_link(text: str) -> tuple[str, str]:
    if found := _PERSONAL_LINK.search(text):
        return found[1], found[2]
    raise BadInput("That is not a personal link. Make one in the browser, and paste all of it.")


async def _check_channel(request: Request) -> None:
    request.channels.check_free(request.channel)
    granted, channel = request.interaction.app_permissions, request.interaction.channel
    if not (granted.view_channel and granted.embed_links and request.can_write(granted)):
        raise NotAllowed(
            "To keep a table here, the bot needs these permissions in this channel: "
            "View Channel, Send Messages and Embed Links."
        )
    if isinstance(channel, discord.Thread) and channel.is_private():
        # Permissions come from the parent channel, and do not say whether the bot was invited.
        await request.defer()
        try:
            await request.bot.fetch_channel(channel.id)
        except discord.Forbidden:
            raise NotAllowed(
                "This thread is private, and the bot is not in it. "
                "Mention the bot here to add it, and try again."
            ) from None


async def _welcome(request: Request) -> None:
    tr, board = request.tr, request.board
    greeting = tr("You are the narrator of {name}.", name=board.settings.name)
    await request.reply(await with_seat_link(request, greeting, board.table))
    post = drawing.card(tr, [bold(board.settings.name), request.game.how_to_start(tr)])
    post.controls.append(button(tr("Take a seat"), "join", board.table, main=True))
    await request.reply(post, public=True)
    await request.bot.poster.deliver(board.table)


@TABLE.add("start", "criar", Phrase("Start a table in this channel, as its narrator"))
async def start(
    request: Request,
    game: str,
    title: str | None = None,
    edition: EditionName | None = None,
    level: int | None = None,
) -> None:
    await _check_channel(request)
    settings = table_games.GAMES[_GAME_KEYS[game]].new_settings(
        name=title or game, edition=edition or DEFAULT_EDITION, level=level
    )
    if isinstance(settings, NinjaSettings) and edition is None:
        await _ask_edition(request, settings)
    else:
        await _found(request, settings)


async def _ask_edition(request: Request, settings: NinjaSettings) -> None:
    tr, key = request.tr, str(request.interaction.id)
    await request.defer()
    await request.tables.write(request.channels.keep_recipe, key, None, settings.model_dump_json())
    lines = [f"{bold(each)}: {drawing.plain(edition_line(tr, each))}" for each in EDITIONS]
    post = drawing.card(tr, [bold(tr("Choose the edition."))], lines)
    post.controls += [button(each, "edition", "", key, each) for each in EDITIONS]
    await request.reply(post)


async def start_with_edition(request: Request, key: str, edition: str) -> None:
    await _check_channel(request)
    asked = json.loads(request.channels.recipe(key))
    await _found(request, NinjaSettings.model_validate(asked | {"edition": edition}))


async def _found(request: Request, settings: Settings) -> None:
    tables, channels = request.tables, request.channels
    request.bot.new_table_pace.check(request.user)

    def create() -> None:
        channels.check_free(request.channel)
        table = tables.create(settings, request.name, request.account).table
        channels.add_member(table, request.user, NARRATOR)
        channels.link(request.channel, table, request.tr.code, tables.state(table).seq)

    await request.defer()
    await tables.write(create)
    await _welcome(request)


@TABLE.add("link", "vincular", Phrase("Bring a table that already exists to this channel"))
async def link_table(request: Request, table: str) -> None:
    await _check_channel(request)
    tables, channels = request.tables, request.channels

    def bring() -> None:
        channels.check_free(request.channel)
        if "/t/" in table:
            chosen, code = _read_link(table)
            # Looked at first, so that a player's link is not used up.
            if tokens.seat_for(tables.store, chosen, "link", code) not in (NARRATOR, None):
                raise narrator_only()
            tables.redeem(chosen, code, request.account)
            channels.add_member(chosen, request.user, NARRATOR)
        else:
            chosen = pick(table, lookup.narrated(request), Phrase("Table"))
        state, seat = tables.identify(chosen, request.account, "account")
        check_narrator(seat)
        channels.link(request.channel, chosen, request.tr.code, state.seq)

    await request.defer()
    await tables.write(bring)
    await _welcome(request)


@TABLE.add("unlink", "desvincular", Phrase("Take the table out of this channel. It is not deleted"))
async def unlink(request: Request) -> None:
    link = request.link
    if not request.interaction.permissions.manage_channels:
        check_narrator(request.seated.seat)
    await request.defer()
    await request.tables.write(request.channels.unlink, link)
    await request.tell(request.tr("The table has left this channel. /table link brings it back."))


@TABLE.add("join", "entrar", Phrase("Take a seat, or get a link to yours for the browser"))
async def join(request: Request, name: str | None = None, link: str | None = None) -> None:
    tr, tables, table = request.tr, request.tables, request.link.table

    def sit() -> None:
        seat = None
        with suppress(NotSeated):
            seat = request.seated.seat
        if link:
            linked, code = _read_link(link)
            if linked != table:
                raise BadInput("That link is for another table.")
            if seat and seat.narrator:
                raise Conflict("You are the narrator here, and cannot take another seat.")
            tables.redeem(table, code, request.account)
        elif seat is None:  # whoever may write in the channel is invited
            tables.seat_player(table, name or request.name, request.account)
        request.channels.add_member(table, request.user, request.seated.seat.id)

    await request.defer()
    await tables.write(sit)
    greeting = tr("You are at the table as {name}.", name=request.seated.seat.name)
    await request.reply(await with_seat_link(request, greeting, table))
    await request.bot.poster.deliver(table)


@TABLE.add("invite", "convidar", Phrase("For the narrator: the link to join from a browser"))
async def invite(request: Request) -> None:
    state, seat = request.seated
    url = f"{request.bot.address}/t/{state.id}/join#{request.tables.invitation(state.id, seat)}"
    await request.reply(Post(request.tr("Anyone with this link can take a seat:") + f"\n<{url}>"))


@TABLE.add("remove", "remover", Phrase("For the narrator: remove a player's seat"))
async def remove_seat(request: Request, seat: str) -> None:
    chosen = pick(seat, lookup.seats(request.board), Phrase("Player"))
    await request.act(command_of("remove_seat", seat=chosen), request.tr("Done."))


TABLE.add("status", "situação", Phrase("Who is at the table, and how they stand"))(status.show)


@TABLE.add("waiting", "pendentes", Phrase("What is waiting for your answer"))
async def waiting(request: Request) -> None:
    for post in request.prompts() or [Post(request.tr("Nothing is waiting for you."))]:
        await request.reply(post)


@TABLE.add("undo", "desfazer", Phrase("For the narrator: take back a roll or a change"))
async def undo(request: Request, entry: int | None = None) -> None:
    tr, (state, seat) = request.tr, request.seated
    check_narrator(seat)
    if entry is None:
        recent = request.tables.log(state.id, seat, count=_UNDO_REACH).entries
        # A player's new or edited character is not what "undo the last" means.
        played = (seen for seen in recent if seen.entry.kind not in ("arrival", "edit"))
        entry = next((seen.entry.id for seen in played if "undo" in seen.can), None)
    if entry is None:
        raise Conflict("There is nothing to undo.")
    command = command_of("undo", entry=entry)
    seen = request.tables.entry(state.id, seat, entry)
    summary = entries.story(tr, seen.entry).summary if seen else ""
    await request.act(
        command, tr("Undone: #{number}, {summary}", number=label(entry), summary=summary)
    )


@TABLE.add("real-dice", "dados-reais", Phrase("Throw your own dice, and type their faces"))
async def real_dice(request: Request, on: bool) -> None:
    await request.act(command_of("real_dice", on=on), request.tr("Done."))


@TABLE.add("settings", "opções", Phrase("For the narrator: change how the table plays"))
async def settings(
    request: Request,
    approval: bool | None = None,
    open_numbers: bool | None = None,
    pressure: bool | None = None,
    language: Literal["Português", "English"] | None = None,
    title: str | None = None,
    edition: EditionName | None = None,
    level: int | None = None,
    automatic_conditions: bool | None = None,
) -> None:
    state, seat = request.seated
    check_narrator(seat)
    command = command_of(
        "settings",
        approval=approval,
        open_numbers=open_numbers,
        pressure=pressure,
        name=title,
        edition=edition,
        level=level,
        automatic_conditions=automatic_conditions,
    )
    if code := code_of(language or ""):
        await request.defer()
        await request.tables.write(request.channels.set_language, state.id, code)
    await request.act(command, request.tr("Done."))
