"""What test servers are forked from: all that each would import, compile or read at first use."""

import gc
import importlib

from tests.compiled import share_templates


def _warm():
    for module in ("desfecho.cli.serving", "anyio._backends._asyncio"):
        importlib.import_module(module)
    from desfecho import sheets
    from desfecho.sns.content.index import KINDS
    from desfecho.sns.content.pack import BOOK
    from desfecho.text.language import LANGUAGES, language
    from desfecho.web import rendering

    for kind in KINDS:
        list(BOOK.entries(kind))
    for lang in LANGUAGES:
        language(lang)
        for game in ("td", "sns"):
            sheets.samples(game, lang=lang)
    share_templates()
    pages = rendering._environment(language("pt"))
    for name in pages.list_templates():
        pages.get_template(name)
    rendering._environment.cache_clear()  # a server's setup may add a game


gc.disable()
_warm()
gc.freeze()
gc.enable()
