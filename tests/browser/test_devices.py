"""A browser that one test hands on to the next has nothing of the first."""

from tests.browser.people import found, seated

SHARES_A_SERVER = True
STORED = "localStorage.length + sessionStorage.length"


def test_it_forgets_its_seat_and_its_drafts(server, devices):
    first = seated(devices.lend(server.url), found(server, "sns"))
    first.open_import()
    first.page.get_by_label("Ou cole").fill("Nome: Aiko")  # kept as the page goes
    first.page.evaluate("localStorage.setItem('draft', 'Era uma vez')")
    devices.take_back(first)
    second = devices.lend(server.url)
    assert second is first and second.page.context.cookies() == []
    second.page.goto(f"{server.url}/t/nowhere")
    assert second.page.evaluate(STORED) == 0
    second.page.set_viewport_size({"width": 320, "height": 600})
    devices.take_back(second)
    assert second.page.is_closed()
