"""Taking a level that experience has earned."""

from desfecho import sheets
from desfecho.bot.drawing import Control, button
from desfecho.bot.game import Handler
from desfecho.bot.request import Request, command_of
from desfecho.bot.seat_links import with_seat_link
from desfecho.bot.sns.options import ninjas
from desfecho.errors import BadInput
from desfecho.sns.ninja.missions import EXPERIENCE_PER_LEVEL, a_level_higher, has_earned_a_level
from desfecho.table.sns.entries import Entry
from desfecho.text.language import Language
from desfecho.text.sns.sheet import points_text


def entry_buttons(tr: Language, table: str, entry: Entry) -> list[Control]:
    if entry.status == "standing" and any(each.earned_level for each in entry.parties):
        return [button(tr("Go up a level"), "level_up", table, main=True)]
    return []


async def _level_up(request: Request) -> None:
    """The level takes the experience with it, so a second click finds none to take."""
    tr, board = request.tr, request.board
    own = ((each.id, each.sheet) for each in ninjas(board).values() if each.mine and each.sheet)
    if not (earned := [(who, sheet) for who, sheet in own if has_earned_a_level(sheet)]):
        raise BadInput(
            "None of your characters has the {count} experience for a level.",
            count=EXPERIENCE_PER_LEVEL,
        )
    who, base = earned[0]
    edit = {"character": who, "sheet": a_level_higher(base), "base": base, "keep_tracks": True}
    await request.act(command_of("edit_character", **edit))
    sheet = ninjas(request.board)[who].sheet
    assert sheet
    advice = tr(
        "Points spent: {points}. Spend the rest in the browser, with Edit on the card; "
        "or change this file and send it with /character update.",
        points=points_text(tr, sheet),
    )
    post = await with_seat_link(request, advice, board.table)
    post.whole, post.file_name = sheets.dumps(sheet, tr.code), "desfecho.yaml"
    await request.reply(post)


VERBS: dict[str, Handler] = {"level_up": _level_up}
