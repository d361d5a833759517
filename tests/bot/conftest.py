import aiohttp
import pytest
import yarl

from desfecho.sheets import shipped


@pytest.fixture(autouse=True, scope="module")
def samples_as_written():
    """These tests read English, and know the samples' traits and attacks by their own names."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(shipped, "_english", dict)
        shipped.sample.cache_clear()  # it keeps translations, which differ in other tests
        yield
    shipped.sample.cache_clear()


@pytest.fixture(autouse=True)
def never_discord(monkeypatch):
    """discord.py makes every connection through this, so none can leave the machine."""
    request, strays = aiohttp.ClientSession._request, []

    def on_loopback(session, method, url, **options):
        if yarl.URL(url).host != "127.0.0.1":
            strays.append(url)
            raise AssertionError(url)
        return request(session, method, url, **options)

    monkeypatch.setattr(aiohttp.ClientSession, "_request", on_loopback)
    yield
    assert not strays
