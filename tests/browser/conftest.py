import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.browser.devices import Devices
from tests.server import Server
from tests.web.helpers import UNPACED

expect.set_options(timeout=15_000)
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
FRUGAL = ["--js-flags=--no-opt --no-maglev"]  # no page lives long enough to repay optimising


@pytest.fixture(scope="package")  # any wider, and its event loop is in other tests' way
def browser():
    with sync_playwright() as playwright:
        path = next(filter(None, map(shutil.which, BROWSERS)), None)
        if not path and not Path(playwright.chromium.executable_path).exists():
            install = [sys.executable, "-m", "playwright", "install", "chromium"]
            subprocess.run(install, capture_output=True, check=False)
        try:
            browser = playwright.chromium.launch(executable_path=path, args=QUIET + FRUGAL)
        except Error:
            if os.environ.get("DESFECHO_REQUIRE_BROWSER"):
                raise
            pytest.skip("BROWSER TESTS NOT RUN: no Chromium was found, and none could be installed")
        yield browser
        browser.close()


def serving(folder, **options):
    server = Server(folder, **options).start()
    yield server
    server.stop()
    assert "Traceback" not in server.output


@pytest.fixture(scope="package")
def shared_server(tmp_path_factory):
    yield from serving(tmp_path_factory.mktemp("server"), setup=UNPACED)


@pytest.fixture
def server(request, tmp_path):
    """The test's own, unless its module sets SHARES_A_SERVER because none of it stops one."""
    if getattr(request.module, "SHARES_A_SERVER", False):
        server = request.getfixturevalue("shared_server")
        server.throws()
        yield server
    else:
        yield from serving(tmp_path)


@pytest.fixture(scope="package")
def devices(browser):
    return Devices(browser)


@pytest.fixture
def person(devices, server):
    """Makes someone with a browser of their own: a phone, unless `laptop`."""
    people = []

    def make(url=server.url, **options):
        people.append(devices.lend(url, **options))
        return people[-1]

    yield make
    for each in people:
        devices.take_back(each)
    assert [fault for each in people for fault in each.faults] == []
