"""A way from Discord into the same seat in a browser."""

from urllib.parse import urlsplit

from desfecho.bot import drawing
from desfecho.bot.drawing import Post
from desfecho.bot.request import Request


async def with_seat_link(request: Request, text: str, table: str) -> Post:
    """A message for this user alone."""
    tr, tables, address = request.tr, request.tables, request.bot.address
    seat = tables.identify(table, request.account, "account").seat
    code = await tables.write(tables.personal_link, table, seat, seat.id)
    lines = [
        drawing.plain(text),
        tr("This link opens your seat in a browser, once. Keep it to yourself:"),
        f"<{address}/t/{table}/seat#{code}>",
    ]
    if urlsplit(address).hostname in ("127.0.0.1", "localhost", "::1"):
        lines.append(tr("It only works on the computer that runs Desfecho."))
    return Post("\n".join(filter(None, lines)))
