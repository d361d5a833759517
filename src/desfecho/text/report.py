"""The shapes that worded results take. Each front end draws them in its own way."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Literal, NamedTuple

Tone = Literal["plain", "aside", "good", "mixed", "bad"]

TONES: dict[str | None, Tone] = {
    "success": "good",
    "win": "good",
    "hit": "good",
    "partial": "mixed",
    "tie": "mixed",
    "failure": "bad",
    "loss": "bad",
    "both_fail": "bad",
    "miss": "bad",
    None: "plain",
}


class Face(NamedTuple):
    value: int
    mark: Literal["plain", "scores", "dropped"] = "plain"


class Die(NamedTuple):
    """One die. Faces after the first are its lucky strikes or explosions."""

    sides: int
    faces: tuple[Face, ...]


class Line(NamedTuple):
    """One step of the working: a label, then words and dice with spaces between."""

    label: str
    parts: tuple[str | Die, ...]
    tone: Tone = "plain"


class Verdict(NamedTuple):
    """An outcome in a few words, and what it means in the game.

    A reminder is no outcome: it is a rule that the narrator must run.
    """

    headline: str
    tone: Tone
    meaning: str = ""
    is_reminder: bool = False


class Report(NamedTuple):
    lines: list[Line]
    verdicts: list[Verdict]


class Bar(NamedTuple):
    label: str
    chance: Fraction | float
    tone: Tone = "plain"


class Chart(NamedTuple):
    title: str
    bars: list[Bar]
    note: str = ""


class OddsReport(NamedTuple):
    lines: list[Line]
    charts: list[Chart]


class Grid(NamedTuple):
    """A table whose first `labels` columns name each row, and whose others hold figures."""

    title: str
    header: list[str]
    rows: list[list[str]]
    labels: int = 1
    note: str = ""


def line(label: str, *parts: str | Die, tone: Tone = "plain") -> Line:
    return Line(label, tuple(part for part in parts if part), tone)


def aside(text: str) -> Line:
    return line("", text, tone="aside")


def added(value: int) -> str:
    """A term of a sum: `+ 2` or `- 2`."""
    return f"{'-' if value < 0 else '+'} {abs(value)}"


def listed(label: str, texts: Iterable[str]) -> list[Line]:
    """A line for each text, with the label on the first."""
    shown = filter(str.strip, texts)
    return [line("" if place else label, text) for place, text in enumerate(shown)]


def detailed(name: str, *details: str) -> str:
    return f"{name}: {', '.join(filter(None, details))}"
