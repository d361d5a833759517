"""Compiles the book's pack: `python scripts/compile_book.py`.

It only indexes the entries by name. `desfecho pack check` is what checks them.
"""

import json
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

SOURCE = Path(__file__).resolve().parent.parent / "src"
CONTENT = SOURCE / "desfecho" / "sns" / "content"
# People type the names of the other kinds, and those stay as typed.
UNTYPED = ("condition", "manoeuvre", "status", "size", "rule", "technique")


def files() -> list[Path]:
    return sorted((CONTENT / "book").rglob("*.yaml"))


def _named(value: Any) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict) and "name" in value and "english" in value:
        yield value
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    for each in inner:
        yield from _named(each)


def compile_book() -> None:
    sys.path.append(str(SOURCE))  # a build has not installed the package yet
    from desfecho.names import fold

    keys: dict[str, dict[str, str]] = {}
    entries: dict[str, dict[str, Any]] = {}
    names: dict[str, list[str]] = {}
    needs: dict[str, dict[str, list[str]]] = {"rule": {}, "technique": {}, "manoeuvre": {}}
    for path in files():
        loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
        for entry in yaml.load(path.read_text(encoding="utf-8"), loader)["entries"]:
            english, aliases = entry.get("english", entry["name"]), entry.get("aliases", [])
            spellings = [
                english,
                entry["name"],
                *([aliases] if isinstance(aliases, str) else aliases),
            ]
            key = entry.setdefault("id", english.lower().replace("-", " "))
            if key in entries.setdefault(entry["kind"], {}):
                raise ValueError(f"{path.name}: there is already a {entry['kind']} {key!r}")
            entries[entry["kind"]][key] = [spellings, json.dumps(entry, ensure_ascii=False)]
            keys.setdefault(entry["kind"], {}).update({fold(n): key for n in (key, *spellings)})
            if entry["kind"] in needs:
                needed = entry.get("needs", [])
                needs[entry["kind"]][key] = [needed] if isinstance(needed, str) else needed
            for each in _named(entry):
                if each is not entry or entry["kind"] in UNTYPED:
                    both = [each["english"], each["name"]]
                    names |= dict.fromkeys(both if each is entry else both[1:], both)
    draft = CONTENT / f"draft-{os.getpid()}.json"
    book = {"entries": entries, "keys": keys, "names": names, "needs": needs}
    draft.write_text(json.dumps(book), encoding="utf-8")
    draft.replace(CONTENT / "book.json")


if __name__ == "__main__":
    compile_book()
