import gc
import os

import catalogues
import compile_book
from hypothesis import HealthCheck, settings

from tests.compiled import share_templates

# These start first, so that a parallel run ends on short files and no core is left waiting.
SLOW_FOLDERS = ("browser", "web", "table", "fight", "sheets", "tests", "host", "book")

gc.set_threshold(50_000)  # as the server does
share_templates()
if "PYTEST_XDIST_WORKER" not in os.environ:
    catalogues.compile_catalogue()
    compile_book.compile_book()

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    places = {folder: place for place, folder in enumerate(SLOW_FOLDERS)}
    items.sort(key=lambda item: places.get(item.path.parent.name, len(places)))
    gc.freeze()


def pytest_xdist_auto_num_workers():
    """One more than the cores, since a test often waits for a server or a browser."""
    return min((os.cpu_count() or 1) + 1, 8)
