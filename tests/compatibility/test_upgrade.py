"""Upgrading a database is all or nothing, and keeps a copy of it as it was."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from desfecho.table.core.errors import StorageFault
from desfecho.table.core.game import GAMES
from desfecho.table.storage import upgrade
from desfecho.table.storage.database import FILE_NAME, lock_folder
from desfecho.table.storage.store import Store
from tests.table.helpers import GM, Table, open_tables

VERSION_1 = Path(__file__).with_name("version-1")
COPY = "desfecho.version-1.sqlite3"


def contents(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("PRAGMA user_version").fetchone()[0], list(connection.iterdump())


@pytest.fixture
def old(tmp_path):
    return Path(shutil.copy(VERSION_1 / FILE_NAME, tmp_path))


@pytest.fixture
def original(old):
    return contents(old)


def check_opens(folder, original):
    with closing(Store(folder)) as store:
        assert len(store.names()) == 2
        for table, _ in store.names():
            assert store.load(table) == store.replay(table)
    assert contents(folder / COPY) == original
    assert sorted(path.name for path in folder.glob("*version*")) == [COPY]


def test_an_upgraded_database_is_like_a_new_one(old, original, tmp_path):
    for _ in range(2):
        check_opens(tmp_path, original)
    schema = "SELECT sql FROM sqlite_master ORDER BY name"
    with closing(Store(tmp_path)) as upgraded, closing(Store(tmp_path / "new")) as new:
        assert upgraded.rows(schema) == new.rows(schema)


def test_loading_replaying_and_importing_share_the_upgrader(old, tmp_path, monkeypatch):
    def rename(kind, data):
        if kind == "settings":
            data["name"] += " (2)"

    monkeypatch.setitem(vars(GAMES["td"]), "upgrades", {1: rename})
    with closing(open_tables(tmp_path)) as tables:
        table = next(table for table, name in tables.store.names() if " td" in name)
        imported = Table(tables, table).imported((VERSION_1 / "td.desfecho.json").read_bytes())
        states = tables.state(table), tables.store.replay(table), imported.imported().state
        assert {state.settings.name for state in states} == {"Campanha de td (2)"}


def test_a_fight_of_version_1_knows_who_has_had_a_turn(tmp_path):
    export = json.loads((VERSION_1 / "sns.desfecho.json").read_text("utf-8"))
    first, second, _ = (place["character"] for place in export["fight"]["order"])
    export["fight"]["turn"] = second
    with closing(open_tables(tmp_path)) as tables:
        fight = Table.new(tables, "sns").imported(json.dumps(export)).state.fight
    assert (fight.started, fight.ended) == ((first, second), (first,))


def test_a_release_a_removal_of_several_and_a_new_level_open(tmp_path):
    export = (VERSION_1.with_name("version-3") / "mission-end.desfecho.json").read_bytes()
    with closing(open_tables(tmp_path)) as tables:
        table = Table.new(tables, "sns").imported(export)
        level, removal, release = (table.seen(GM, each).entry for each in table.ids(3))
    assert (level.new_level, release.kind) == (9, "release")
    assert [each.name for each in removal.parties] == ["Goro", "Suzu"]


KILLED = """
import os, sys
from pathlib import Path
from desfecho.table.storage import store, upgrade

left, usual = int(sys.argv[2]), upgrade.upgrade_database
def count(statement):
    global left
    if (left := left - 1) < 0:
        os._exit(9)
def traced(connection, *more):
    connection.set_trace_callback(count)
    usual(connection, *more)
upgrade.upgrade_database = traced
store.Store(Path(sys.argv[1]))
"""


@pytest.mark.parametrize("statements", [1, 3, 9])
def test_a_kill_leaves_the_old_version_whole(old, original, tmp_path, statements):
    run = subprocess.run([sys.executable, "-c", KILLED, tmp_path, str(statements)], check=False)
    assert run.returncode == 9
    assert contents(old) == original
    check_opens(tmp_path, original)


@pytest.mark.parametrize("during", ["the copy", "the upgrade"])
def test_a_full_disk_leaves_the_old_version_whole(old, original, tmp_path, monkeypatch, during):
    usual = upgrade.schema.apply

    def fill_the_disk(connection, version):
        usual(connection, version)
        connection.execute("PRAGMA max_page_count = 1")
        connection.execute("UPDATE records SET body = body || zeroblob(100000)")

    def no_space(file):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        if during == "the copy":
            patch.setattr(upgrade.os, "fsync", no_space)
        else:
            patch.setattr(upgrade.schema, "apply", fill_the_disk)
        with pytest.raises(StorageFault, match="disk is full"):
            Store(tmp_path)
    assert contents(old) == original
    check_opens(tmp_path, original)


def test_an_earlier_copy_is_never_overwritten(old, original, tmp_path):
    (tmp_path / COPY).write_bytes(b"another campaign")
    Store(tmp_path).close()
    assert (tmp_path / COPY).read_bytes() == b"another campaign"
    assert contents(tmp_path / "desfecho.version-1.2.sqlite3") == original


def test_nothing_is_upgraded_under_a_running_server(old, original, tmp_path):
    with closing(lock_folder(tmp_path)), pytest.raises(StorageFault, match="already serving"):
        Store(tmp_path)
    assert contents(old) == original


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE records SET kind = 'x' WHERE kind = 'seat'",
        "UPDATE records SET body = '7' WHERE kind = 'settings'",
        "UPDATE events SET changes = '[['",
        "UPDATE events SET changes = '[1]'",
    ],
)
def test_damage_is_a_storage_fault(old, tmp_path, damage):
    with closing(sqlite3.connect(old)) as connection:
        connection.executescript(f"{damage}; UPDATE events SET key = seq")
    with closing(Store(tmp_path)) as store, pytest.raises(StorageFault, match="damaged"):
        table = store.rows("SELECT id FROM tables ORDER BY rowid")[0][0]
        store.load(table), store.event_with_key(table, "narrator", "1")
