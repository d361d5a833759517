"""The options that no one game owns, by the name of the parameter that takes each."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from desfecho.bot import lookup
from desfecho.bot.request import Request
from desfecho.errors import Phrase
from desfecho.table.core.view_types import Board
from desfecho.table.sns.own import pack_for

Suggest = Callable[[Request], Iterable[str]]


class Option(NamedTuple):
    """An option in both languages.

    `suggest` lists all that it could be, or raises a refusal; with `many`, it takes several
    between commas. Its fixed choices are the parameter's `Literal`, or else `choices`, and
    `pt_choices` has those that read differently in Portuguese.
    """

    en: str
    pt: str
    description: Phrase
    suggest: Suggest | None = None
    many: bool = False
    choices: Sequence[str] = ()
    pt_choices: Mapping[str, str] = {}


def of_board(names: Callable[[Board], Iterable[str]]) -> Suggest:
    return lambda request: names(request.board)


OPTIONS = {
    "expression": Option(
        "dice", "dados", Phrase("Such as 2d8+5, 4d6k3 or 3#d20, then a label if you like")
    ),
    "character": Option(
        "character",
        "personagem",
        Phrase("At a table: which character, if not your only one"),
        of_board(lookup.playable),
    ),
    "secret": Option("secret", "segredo", Phrase("For the narrator: only you see it")),
    "text": Option("text", "texto", Phrase("What is being tried, in a few words")),
    "edition": Option(
        "edition", "edição", Phrase("The edition of Shinobi no Sho (2018 if left out)")
    ),
    "targets": Option(
        "targets",
        "alvos",
        Phrase("At a table: against whom, between commas"),
        of_board(lookup.targets),
        many=True,
    ),
    "who": Option(
        "who",
        "quem",
        Phrase("Who rolls, between commas (every player if left out)"),
        of_board(lookup.targets),
        many=True,
    ),
    "on": Option("on", "ligado", Phrase("On or off")),
    # Characters
    "sheet": Option("sheet", "ficha", Phrase("A sheet in a YAML or JSON file")),
    "sample": Option(
        "sample",
        "exemplo",
        Phrase("A ready-made character"),
        lambda request: lookup.samples(request.board, [request.tr.code]),
    ),
    "start": Option(
        "style-or-clan",
        "estilo-ou-clã",
        Phrase("A style, a clan or a hijutsu"),
        lambda request: [
            request.tr.word(e.term) for e in pack_for(*request.seated).entries("start")
        ],
    ),
    "ninja_level": Option("level", "nc", Phrase("Its campaign level (the table's if left out)")),
    "ninja_name": Option("name", "nome", Phrase("What it is called")),
    "copies": Option("copies", "cópias", Phrase("How many of it")),
    "shown": Option(
        "character", "personagem", Phrase("Whose sheet, if not yours"), of_board(lookup.characters)
    ),
    "removed": Option(
        "character",
        "personagem",
        Phrase("Who leaves the table for good, between commas"),
        of_board(lookup.playable),
        many=True,
    ),
    "track": Option(
        "track",
        "valor",
        Phrase("Which number"),
        pt_choices={
            "vitality": "vitalidade",
            "conviction": "convicção",
            "absorption": "absorção",
            "bleeding": "sangramento",
        },
    ),
    "by": Option("by", "somar", Phrase("How much to add; negative for damage or spending")),
    "to": Option("to", "para", Phrase("The new value")),
    "unprompted": Option(
        "unprompted", "sem-perguntar", Phrase("Use the standing defence without asking")
    ),
    "hidden": Option(
        "hidden", "oculto", Phrase("For the narrator: hide its numbers from the players")
    ),
    "present": Option(
        "present", "presente", Phrase("For the narrator: whether it is in the scene")
    ),
    "owner": Option(
        "player", "jogador", Phrase("For the narrator: who plays it"), of_board(lookup.seats)
    ),
    # Tables
    "title": Option("name", "nome", Phrase("The table's name")),
    "level": Option("level", "nc", Phrase("The campaign level, in Shinobi no Sho")),
    "table": Option(
        "table",
        "mesa",
        Phrase("A table that you narrate, or the narrator's personal link from the browser"),
        lookup.narrated,
    ),
    "name": Option("name", "nome", Phrase("Your name at the table, if not the one you have here")),
    "link": Option(
        "link", "link", Phrase("If you already have a seat in the browser: its personal link")
    ),
    "seat": Option("player", "jogador", Phrase("Whose seat"), of_board(lookup.seats)),
    "entry": Option("number", "número", Phrase("The entry's number (the latest if left out)")),
    "public": Option("public", "público", Phrase("Show the channel what every player may see")),
    "approval": Option(
        "approval", "aprovação", Phrase("In Terra Devastada, declarations wait for the narrator")
    ),
    "open_numbers": Option(
        "open-numbers",
        "números-abertos",
        Phrase("Players see the numbers of the narrator's characters"),
    ),
    "pressure": Option(
        "pressure", "pressão", Phrase("In Shinobi no Sho, the characters are under pressure")
    ),
    "automatic_conditions": Option(
        "automatic-conditions",
        "condições-automáticas",
        Phrase("In Shinobi no Sho, attacks and falling give conditions and bleeding"),
    ),
    "language": Option("language", "idioma", Phrase("The language of the channel's messages")),
}
