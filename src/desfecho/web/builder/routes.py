"""The builder's page, with a table and without, and the requests that its script makes."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import JSONResponse

from desfecho import sheets, sns
from desfecho.errors import BadInput
from desfecho.sheets import drafts
from desfecho.sns.core.editions import DEFAULT_EDITION
from desfecho.sns.ninja.budget import FIRST_LEVEL
from desfecho.sns.ninja.missions import a_level_higher, has_earned_a_level
from desfecho.table.core import view
from desfecho.table.core.errors import NotAllowed
from desfecho.table.core.fields import Id
from desfecho.table.shapes import GameName
from desfecho.table.sns.own import pack_for
from desfecho.text.language import Language
from desfecho.web import rendering
from desfecho.web.builder.renaming import unmarked
from desfecho.web.builder.screen import Place, Screen, State
from desfecho.web.routes.api_files import file_stem
from desfecho.web.site import Seated, address_of, language_of, site_of

router = APIRouter()
Edited = Annotated[Id | None, Query()]
_MOST_LIGHT_VALUES = 800  # a ninja of level 20 and its base have about 500


def _place(seated: Seated, character: str | None) -> Place:
    state, seat = seated
    settings, current, disturbances = state.settings, None, ()
    if character:
        seen = view.character(state, seat, state.own_piece(seat, character))
        current, disturbances = seen.sheet, tuple(getattr(seen, "disturbances", None) or ())
        if current is None:
            raise NotAllowed("That sheet is hidden.")
    rules = settings.model_dump(include={"edition", "level"})
    edition, level = rules.get("edition", DEFAULT_EDITION), rules.get("level")
    pack = pack_for(state, seat)
    return Place(state.id, seat.narrator, edition, level, character, current, disturbances, pack)


def _opened(sheet: sheets.Character) -> State:
    return State(game=sheet.game, sheet=drafts.draft_of(sheet), base=sheets.to_data(sheet))


def _page(tr: Language, state: State, place: Place | None, seat: str = "") -> Response:
    screen = Screen(tr, state, place)
    return rendering.page(
        "builder/page.html",
        tr,
        game=state.game,
        place=place,
        seat=seat,
        state=screen.state.model_dump_json(),
        screen=screen.html(),
    )


def _redrawn(tr: Language, state: State, place: Place | None, saving: bool) -> Response:
    screen = Screen(tr, state, place, saving)
    answer: dict[str, Any] = {"html": screen.html(), "state": screen.state.model_dump(mode="json")}
    if saving and screen.faults:
        answer["refused"] = tr.word(next(iter(screen.faults.values())))
    elif saving and screen.clash:
        answer["refused"] = tr("Someone else changed this sheet too. Choose which values stay.")
    elif saving and place:
        answer["command"] = screen.command()
    elif saving:
        name = f"{file_stem(screen.sheet.name)}.yaml"
        answer["file"] = {"name": name, "text": sheets.dumps(screen.sheet, tr.code)}
    return JSONResponse(answer)


async def _drawn(request: Request, state: State, draw: Callable[[], Response]) -> Response:
    """Very large sheets are slow to draw, so they go one at a time and at a slower pace."""
    site, address = site_of(request), address_of(request)
    site.asking.check(address)
    if drafts.size_of(unmarked(state.sheet)) + drafts.size_of(state.base) <= _MOST_LIGHT_VALUES:
        return await asyncio.to_thread(draw)
    site.working.check(address)
    async with site.heavy_work:
        return await asyncio.to_thread(draw)


async def _redraw(request: Request, state: State, place: Place | None, saving: bool) -> Response:
    draw = partial(_redrawn, language_of(request), state, place, saving)
    return await _drawn(request, state, draw)


@router.get("/builder")
async def builder_page(request: Request, game: GameName = "sns") -> Response:
    return _page(
        language_of(request), State(game=game, sheet=drafts.blank(game, FIRST_LEVEL)), None
    )


@router.post("/builder")
async def redraw_builder(request: Request, state: State, saving: bool = False) -> Response:
    return await _redraw(request, state, None, saving)


@router.post("/builder/open")
async def open_in_builder(
    request: Request, game: GameName = "sns", name: Annotated[str, Query(max_length=255)] = ""
) -> Response:
    site_of(request).entering.check(address_of(request))
    sheet = await asyncio.to_thread(sheets.loads, await request.body(), name)
    if sheet.game != game:
        raise BadInput("That sheet is of the other game. Choose that game first.")
    return JSONResponse(_opened(sheet).model_dump(mode="json", include={"sheet", "base", "style"}))


@router.get("/t/{table}/sheet")
async def sheet_page(
    request: Request, seated: Seated, character: Edited = None, rising: bool = False
) -> Response:
    """`rising` opens a ninja at the level that it has earned."""
    place, game = _place(seated, character), seated.state.settings.game
    blank = State(game=game, sheet=drafts.blank(game, place.level or FIRST_LEVEL))
    state, sheet = _opened(place.current) if place.current else blank, place.current
    if rising and isinstance(sheet, sns.Character) and sheet.level and has_earned_a_level(sheet):
        state.sheet = drafts.draft_of(a_level_higher(sheet))
    draw = partial(_page, language_of(request), state, place, seated.seat.id)
    return await _drawn(request, state, draw)


@router.post("/t/{table}/sheet")
async def redraw_sheet(
    request: Request, seated: Seated, state: State, character: Edited = None, saving: bool = False
) -> Response:
    return await _redraw(request, state, _place(seated, character), saving)
