"""The builder's requests: every step draws, whatever the draft holds."""

import json
import random
from dataclasses import replace

import pytest

from desfecho import sheets, sns, td
from desfecho.sheets import drafts
from desfecho.text.language import language
from desfecho.web.builder.screen import Screen, State
from desfecho.web.builder.steps import STEPS
from tests.sheets.test_versions import EVERYTHING
from tests.web.helpers import Html, ok, refusal

SURVIVOR = sheets.loads(sheets.template("td"))
ODD = [None, True, -1, 10**9, 1.5, "", "x" * 300, "\ud800\0", [], ["a"], {}, {"a": 1}, "2.0"]


def drawn(draft, step, **state):
    state = State(game=draft["game"], sheet=draft, step=step, tried=True, **state)
    return Screen(language("pt"), state, None).html()


def places(holder):
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from places(holder[key])


@pytest.mark.parametrize("sheet", [EVERYTHING, SURVIVOR], ids=["sns", "td"])
def test_a_damaged_draft_still_draws(sheet):
    chance, faulty = random.Random(1), 0
    for step in [*STEPS[sheet.game]] * 8:
        draft = drafts.draft_of(sheet)
        for holder, key in chance.sample(list(places(draft))[1:], 5):
            holder[key] = chance.choice(ODD)
        faulty += bool(drafts.read(sheet.game, draft).faults)
        assert f'id="step-{step}"' in drawn(draft, step)
    assert faulty > 20


@pytest.mark.parametrize("sheet", [EVERYTHING, SURVIVOR], ids=["sns", "td"])
def test_text_stays_text_in_every_step(sheet):
    text = "\"'></textarea><evil onevil=1>"
    draft = drafts.draft_of(sheet)
    for holder, key in list(places(draft))[1:]:
        if isinstance(holder[key], str) and key in ("name", "note", "notes", "on", "traits"):
            holder[key] += text
    for step in STEPS[sheet.game]:
        page = Html(drawn(draft, step))
        assert text in page.text + "".join(value or "" for _, value in page.attributes)
        assert "evil" not in {tag for tag, _ in page.tags}
        assert not [name for name, _ in page.attributes if name.startswith("on")]


def test_a_starting_point_follows_the_level_and_keeps_the_rest(visitor):
    draft = drafts.blank("sns", 4) | {"name": "Rin", "level": "9", "notes": "Oi"}
    state = {"game": "sns", "sheet": draft, "style": "taijutsu"}
    file = ok(visitor.post("/builder?saving=true", state))["file"]
    ready = sns.starting_point("taijutsu", level=9, name="Rin", lang="en")
    assert file["name"] == "rin.yaml"
    assert sheets.loads(file["text"]) == replace(ready, notes="Oi", edition="4.1b")


def test_a_new_ninja_starts_at_the_tables_level(gm):
    gm.do("settings", level=10)
    state = json.loads(dict(Html(gm.get("/t/{table}/sheet").text).attributes)["data-state"])
    state["sheet"]["name"] = "Rin"
    command = ok(gm.post("/t/{table}/sheet?saving=true", state))["command"]
    ok(gm.post("/api/tables/{table}/commands", command))
    (made,) = gm.board["characters"]
    assert (made["sheet"]["level"], made["vitality"], made["sheet"]["kawarimi"]) == (10, 69, True)


def test_the_narrators_opponents_need_no_name_and_a_players_ninja_does(gm):
    state = {"game": "sns", "sheet": {"level": 7}, "style": "genjutsu", "copies": "2"}
    assert "command" not in ok(gm.invite("Ana").post("/t/{table}/sheet?saving=true", state))
    command = ok(gm.post("/t/{table}/sheet?saving=true", state))["command"]
    ok(gm.post("/api/tables/{table}/commands", command))
    assert [each["name"] for each in gm.board["characters"]] == ["Genjutsu 1", "Genjutsu 2"]


def test_going_up_a_level_opens_the_builder_at_the_level_earned(gm):
    ana = gm.invite("Ana")
    address = f"/t/{{table}}/sheet?character={ana.add('aiko')}&rising=true"

    def level():
        state = dict(Html(ana.get(address).text).attributes)["data-state"]
        return json.loads(state)["sheet"]["level"]

    assert level() == 6
    gm.do("reward_mission", rank="D", experience=100)
    assert ("href", address.format(table=gm.table)) in Html(ana.get("/t/{table}").text).attributes
    assert level() == 7


def test_a_draft_tells_nothing_of_a_sheet_that_is_not_the_seats(gm):
    foe, ana = gm.add("chefe"), gm.invite("Ana")
    state = {"game": "sns", "sheet": {"name": "A"}, "base": {"game": "sns", "name": "B"}}
    assert ana.post(f"/t/{{table}}/sheet?character={foe}", state).status_code in (403, 404)


@pytest.mark.parametrize(
    "state",
    [
        {"sheet": {"notes": [[0] * 100] * 101}},
        {"sheet": {"a": json.loads("[" * 40 + "]" * 40)}},
        {"sheet": {}, "base": {"game": "sns"}},
    ],
)
def test_what_no_form_sends_is_refused(visitor, state):
    refusal(visitor.post("/builder", {"game": "sns"} | state), 422)


def test_a_file_of_the_other_game_is_not_opened(visitor):
    content = sheets.dumps(td.Character("A"))
    refusal(visitor.request("POST", "/builder/open?game=sns", content=content), 422)
    opened = ok(visitor.request("POST", "/builder/open?game=td", content=content))
    assert opened["sheet"]["name"] == "A"
