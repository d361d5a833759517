"""Browsers handed on from test to test. A new one takes twice as long over its first page."""

from collections import defaultdict
from unittest.mock import Mock

from tests.browser.people import Person

# What these do may outlast the test, so a browser on which one was called is closed.
LASTING_ON_A_PAGE = ("add_init_script", "emulate_media", "on", "once", "route", "set_viewport_size")
LASTING_ON_A_CONTEXT = (
    *("add_init_script", "grant_permissions", "new_cdp_session", "new_page", "on", "route"),
    *("set_extra_http_headers", "set_offline"),
)
LASTING_ON_A_CLOCK = ("install", "pause_at", "set_fixed_time", "set_system_time")
# As the page goes, and after its own listeners have saved what they save.
FORGET = "addEventListener('pagehide', () => { localStorage.clear(); sessionStorage.clear(); })"


def _watch(owner, names):
    for name in names:
        setattr(owner, name, Mock(wraps=getattr(owner, name)))
    return [getattr(owner, name) for name in names]


class Devices:
    def __init__(self, browser):
        self._browser, self._free, self._lasting = browser, defaultdict(list), {}

    def lend(self, url, laptop=False, dark=False, locale="pt-BR"):
        if free := self._free[laptop, dark, locale]:
            who = free.pop()
            who.url, who.faults = url, []
            return who
        who = Person(self._browser, url, laptop, dark, locale)
        self._lasting[who] = [
            *_watch(who.page, LASTING_ON_A_PAGE),
            *_watch(who.page.context, LASTING_ON_A_CONTEXT),
            *_watch(who.page.clock, LASTING_ON_A_CLOCK),
        ]
        return who

    def take_back(self, who):
        page, context = who.page, who.page.context
        altered = any(each.called for each in self._lasting[who])
        if altered or context.pages != [page] or not page.url.startswith(who.url):
            context.close()
            return
        page.evaluate(FORGET)
        page.goto("about:blank")
        page.mouse.move(0, 0)
        context.clear_cookies()
        self._free[who.device].append(who)
