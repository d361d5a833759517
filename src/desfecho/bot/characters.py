"""`/character`: sheets at the table, and their numbers."""

import asyncio
from dataclasses import replace
from typing import Any

import discord

from desfecho import sheets, sns
from desfecho.bot import drawing, imports, lookup, slash
from desfecho.bot.request import Request, command_of
from desfecho.errors import BadInput, Phrase
from desfecho.keyed.tree import MOST_BYTES
from desfecho.names import pick
from desfecho.sns.ninja.budget import FIRST_LEVEL
from desfecho.table.core.errors import NotAllowed
from desfecho.table.core.view_types import CharacterView
from desfecho.table.shapes import NumberTrack
from desfecho.table.sns.own import pack_for
from desfecho.text import markdown
from desfecho.text.sheets import describe

CHARACTER = slash.Group("character", "personagem", Phrase("The characters at the table"))
CHARACTER.add_command(imports.COMMAND)


async def content_of(request: Request, file: discord.Attachment) -> bytes:
    if file.size > MOST_BYTES:
        raise BadInput("That is too large: the limit is {size} KB.", size=MOST_BYTES // 1024)
    await request.defer()
    return await file.read()


async def _read(request: Request, file: discord.Attachment) -> sheets.Character:
    content, pack = await content_of(request, file), pack_for(*request.seated)
    return await asyncio.to_thread(sheets.loads, content, file.filename, pack=pack)


async def _describe(request: Request, seen: CharacterView) -> None:
    if seen.sheet is None:
        raise NotAllowed("That sheet is hidden.")
    described = describe(request.tr, seen.sheet, getattr(request.board.settings, "edition", ""))
    lines = [markdown.line(each) for each in described]
    await request.reply(drawing.card(request.tr, lines[:1], lines[1:]))


@CHARACTER.add("add", "adicionar", Phrase("Add a ready-made character, or one from a sheet"))
async def add(
    request: Request,
    sample: str | None = None,
    sheet: discord.Attachment | None = None,
    copies: int = 1,
) -> None:
    known = lookup.samples(request.board)
    if (sample is None) == (sheet is None):
        raise BadInput("Attach a sheet, or choose a sample: {choices}.", choices=list(known))
    # A sample also goes by its file's name, as on the command line.
    key = sample and pick(sample, known | {k: k for k in known.values()}, Phrase("Sample"))
    read = await _read(request, sheet) if sheet else None
    await _add(request, sample=key, sheet=read, copies=copies)


@CHARACTER.add("ninja", "ninja", Phrase("Add a ninja of a style or clan, with its points spent"))
async def add_ninja(
    request: Request,
    start: str,
    ninja_level: int | None = None,
    ninja_name: str | None = None,
    copies: int = 1,
) -> None:
    rules = request.board.settings.model_dump(include={"edition", "level"})
    if "edition" not in rules:
        raise BadInput("Ninjas are for a table of Shinobi no Sho.")
    level = (rules["level"] or FIRST_LEVEL) if ninja_level is None else ninja_level
    lang, pack = request.tr.code, pack_for(*request.seated)
    sheet = sns.starting_point(start, level=level, name=ninja_name, lang=lang, pack=pack)
    await _add(request, sheet=replace(sheet, edition=rules["edition"]), copies=copies)


async def _add(request: Request, **what: Any) -> None:
    receipt = await request.write(command_of("add_character", **what))
    added = [each for each in request.board.characters if each.id in receipt.characters]
    await request.tell(
        request.tr("Now at the table: {names}.", names=[each.name for each in added])
    )
    await _describe(request, added[0])


@CHARACTER.add("update", "atualizar", Phrase("Replace a character's sheet, keeping its wounds"))
async def update(request: Request, sheet: discord.Attachment, character: str | None = None) -> None:
    who = lookup.character(request.board, character).id
    read = await _read(request, sheet)
    command = command_of("edit_character", character=who, sheet=read, keep_tracks=True)
    await request.act(command, request.tr("Done."))


@CHARACTER.add("show", "mostrar", Phrase("See a sheet"))
async def show(request: Request, shown: str | None = None) -> None:
    board = request.board
    named = pick(shown, lookup.characters(board), Phrase("Character")) if shown else None
    await _describe(request, named or lookup.character(board, None))


@CHARACTER.add("change", "ajustar", Phrase("Change vitality, chakra, conviction or horror"))
async def change(
    request: Request,
    track: NumberTrack,
    by: int | None = None,
    to: int | None = None,
    character: str | None = None,
) -> None:
    who = lookup.character(request.board, character).id
    command = command_of("set_track", character=who, track=track, by=by, to=to)
    await request.act(command, request.tr("Done."))


@CHARACTER.add("settings", "opções", Phrase("How a character defends, who plays it, who sees it"))
async def settings(
    request: Request,
    character: str | None = None,
    unprompted: bool | None = None,
    hidden: bool | None = None,
    present: bool | None = None,
    owner: str | None = None,
) -> None:
    board = request.board
    command = command_of(
        "set_character",
        character=lookup.character(board, character).id,
        unprompted=unprompted,
        hidden=hidden,
        present=present,
        owner=owner and pick(owner, lookup.seats(board), Phrase("Player")),
    )
    await request.act(command, request.tr("Done."))


@CHARACTER.add("remove", "remover", Phrase("Remove a character from the table"))
async def remove(request: Request, removed: str) -> None:
    board = request.board
    named = lookup.listed(removed, lookup.playable(board))
    who = [lookup.character(board, name).id for name in named]
    await request.act(command_of("remove_characters", who=who), request.tr("Done."))
