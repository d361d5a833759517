"""The encounter planner on a real server, beside another table that goes on rolling.

    python benchmarks/planner.py

Targets: for four level-10 clan characters against four, the page has a first estimate in half a
second and ± 2 points in 3 s. No plan within the limits holds up the other table's roll for more
than 250 ms, and one past them is refused quickly, which is taken to mean within 2 s. The baseline
is that roll with no planner at work. Plans are asked as the page asks them. The fight is timed with
short sheets, and with eight clans' starting points, which have every point spent.
"""

import re
import socket
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from itertools import cycle, product
from statistics import median

import httpx
import yaml
from clans import SHEETS

from desfecho import sheets, sns

MOST_HELD_UP = 0.25
MOST_TO_FIRST, MOST_TO_FINE, FINE_MARGIN = 0.5, 3, 2
MOST_TO_REFUSE = 2
WATCHED = 4  # seconds for which a heavy plan is refined
CLANS = {
    "us": ("uchiha", "hyuuga", "nara", "akimichi"),
    "them": ("inuzuka", "aburame", "yamanaka", "senju"),
}
STYLES = ("taijutsu", "ninjutsu", "genjutsu")


@contextmanager
def server():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as data:
        command = [sys.executable, "-m", "desfecho", "serve", "--port", str(port), "--data", data]
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        client = httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=120)
        try:
            while process.poll() is None:
                try:
                    client.get("/static/icon.svg")
                    break
                except httpx.TransportError:
                    time.sleep(0.1)
            yield client
        finally:
            process.terminate()
            process.wait()


class Table:
    def __init__(self, client):
        made = client.post("/api/tables", json={"game": "sns", "name": "x", "edition": "4.1b"})
        self.client, self.id = client, made.json()["table"]
        self.headers = {"authorization": f"Bearer {made.json()['token']}", "accept-language": "en"}

    def post(self, path, body):
        response = self.client.post(path, json=body, headers=self.headers)
        assert response.status_code in (200, 422), response.text
        return response

    def do(self, command, **given):
        return self.post(f"/api/tables/{self.id}/commands", {"type": command, **given})

    def add(self, sheet, copies=1):
        added = self.do("add_character", sheet=sheet).raise_for_status().json()
        return {"characters": added["characters"], "copies": copies}

    def plan(self, plan, seconds):
        """Each answer that the page gets in so many seconds, and when."""
        start, query, answers = time.perf_counter(), "?rough=true", []
        while not answers or ("data-rough" in answers[-1][1].text and answers[-1][0] < seconds):
            response, query = self.post(f"/t/{self.id}/planner{query}", plan), ""
            answers.append((time.perf_counter() - start, response))
        return answers


def wall(vitality):
    return {
        "game": "sns",
        "name": "Wall",
        "vitality": vitality,
        "initiative": 0,
        "abilities": {"cc": 8, "esq": 8},
        "attacks": [{"name": "Blow", "damage": 1}],
    }


MANY = [{"kind": kind, "level": n} for n, kind in product(range(100, 0, -1), STYLES)]
MINIONS = [{"kind": "minion", "level": n} for n in range(1, 46)]


def heavy_plans(table):
    """The heaviest of each kind."""
    return {
        "most pairs": {"us": MANY[240:244], "them": MANY[244:248], "reach": 10},
        "most sheets": {"us": [MANY[270]], "them": MINIONS, "reach": 5},
        "too many pairs": {"us": MANY[:25], "them": MANY[25:50]},
        "most rounds": {side: [table.add(wall(300), 25)] for side in ("us", "them")},
        "longest duel": {side: [table.add(wall(700))] for side in ("us", "them")},
    }


def margin_of(response):
    return float(re.search(r"±\s*([\d.]+)", response.text)[1])


def verdict(said, met):
    print(f"{said}: {'met' if met else 'MISSED'}", flush=True)
    return met


def starting_point(clan):
    return yaml.safe_load(sheets.dumps(sns.starting_point(clan, level=10)))


def in_time(answers):
    steps, met = [(seconds, margin_of(response)) for seconds, response in answers], []
    for (seconds, margin), most, widest in (
        (steps[0], MOST_TO_FIRST, 100),
        (steps[-1], MOST_TO_FINE, FINE_MARGIN),
    ):
        said = f"  ± {margin:g} points in {seconds:.2f} s (target {most})"
        met.append(verdict(said, seconds <= most and margin <= widest))
    print("  on the way:", ", ".join(f"± {margin:g} at {at:.1f} s" for at, margin in steps[1:-1]))
    return met


def main(client):
    table, others = Table(client), cycle([Table(client) for _ in range(10)])
    met = []

    def roll():
        time.sleep(0.05)
        start = time.perf_counter()
        next(others).do("free_roll", expression="2d8").raise_for_status()
        return time.perf_counter() - start

    def beside_rolls(name, work):
        with ThreadPoolExecutor(1) as pool:
            asked, rolls = pool.submit(work), [roll()]
            while not asked.done():
                rolls.append(roll())
        said = f"{name}\n  another table's worst roll {max(rolls) * 1000:.0f} ms"
        met.append(verdict(said, max(rolls) <= MOST_HELD_UP))
        return asked.result()

    quiet = [roll() for _ in range(40)]
    print(f"A roll alone: median {median(quiet) * 1000:.0f} ms, worst {max(quiet) * 1000:.0f} ms")
    clans = {side: [table.add(yaml.safe_load(e)) for e in SHEETS] for side in ("us", "them")}
    starts = {side: [table.add(starting_point(e)) for e in CLANS[side]] for side in CLANS}
    for name, plan in (("Four clan characters against four", clans), ("Eight clans", starts)):
        met += in_time(beside_rolls(name, partial(table.plan, plan, 40)))
    for name, plan in heavy_plans(table).items():
        (seconds, response), *_ = beside_rolls(name, partial(table.plan, plan, WATCHED))
        if response.is_error:
            met.append(verdict(f"  refused in {seconds:.2f} s", seconds <= MOST_TO_REFUSE))
        else:
            print(f"  first estimate in {seconds:.2f} s")
    bring = partial(table.do, "bring_enemies", them=MANY[:10] + MINIONS[:40])
    beside_rolls("bringing in 50", bring).raise_for_status()
    return all(met)


if __name__ == "__main__":
    with server() as client:
        sys.exit(not main(client))
