"""A narrator plans a fight on a phone."""

import re

from playwright.sync_api import expect

from tests.browser.people import seated
from tests.web.helpers import Visitor


def test_planning_a_fight_and_bringing_it_on(server, person):
    gm = Visitor(server).found(edition="4.1b")
    ana = gm.invite("Ana")
    for sample in ("itsuki", "kohana"):
        ana.add(sample)
    gm.do("add_character", sample="bandido", copies=2)
    gm.add("ogro")
    narrator = seated(person(), gm)
    page = narrator.page
    narrator.look("planner-way-in")
    page.get_by_role("link", name="Planejar combate").click()
    chance, enemies = page.locator("#chance"), page.locator("[data-side=them]")
    expect(chance).to_contain_text("O grupo vence")
    expect(page.locator("[data-side=us] li", has_text="Kohana").first).to_contain_text("cai: ")
    first, seq = chance.locator(".party").inner_text(), gm.board["seq"]

    # Quick taps all count, and are answered together.
    held = []
    page.route("**/planner?*", lambda route: held.append(route))
    for _ in range(6):
        narrator.tap("Capanga: um a mais", enemies)
    narrator.tap("Ogro: um a menos", enemies.locator(".picks").first)
    assert len(held) == 1
    held[0].continue_()
    page.unroute("**/planner?*")
    expect(page.locator("#report")).to_contain_text("6 × Capanga")
    expect(page.locator("#report")).not_to_contain_text("Ogro")
    expect(chance.locator(".party")).not_to_have_text(first, use_inner_text=True)
    narrator.look("planner")
    narrator.unfold("Detalhes", page)
    expect(page.get_by_text("Em uma luta típica")).to_be_visible()
    narrator.look("planner-whole", whole=True)
    assert gm.board["seq"] == seq

    narrator.tap("Pôr em cena")
    expect(narrator.composer).to_be_visible()
    assert sorted(each["name"] for each in ana.board["characters"]) == [
        *("Bandido 1", "Bandido 2"),
        *(f"Capanga {n}" for n in range(1, 7)),
        *("Itsuki", "Kohana"),
    ]


def test_planning_with_no_table(server, person):
    guest = person()
    page = guest.page
    page.goto(f"{server.url}/?game=sns")
    guest.look("planner-home", whole=True)
    way_in = page.get_by_role("link", name="Planejar combate")
    assert way_in.evaluate("(link) => link.scrollWidth <= link.clientWidth")
    way_in.click()
    chance, enemies = page.locator("#chance"), page.locator("[data-side=them]")
    expect(chance).to_contain_text("O grupo vence")
    closest = re.compile(r"±\s(2|[01](,\d)?)\s%")
    expect(chance.locator(".win small")).to_have_text(closest, timeout=60_000)
    guest.unfold("Exemplos e outros NCs", enemies)
    guest.tap("Mais linhas, para outro NC", enemies)
    enemies.get_by_label("Ninjutsu: nível da campanha").last.select_option("20")
    enemies.get_by_label("Ninjutsu", exact=True).last.fill("2")
    expect(chance).to_contain_text("Derrota quase certa")
    guest.look("planner-no-table")
    enemies.get_by_label("Ninjutsu", exact=True).last.fill("50")
    expect(chance).to_contain_text("no máximo 50 combatentes")


def test_a_fight_is_balanced_in_one_tap(server, person):
    gm = Visitor(server).found()
    gm.invite("Ana").add("ogro")
    narrator = seated(person(), gm)
    page = narrator.page
    page.get_by_role("link", name="Planejar combate").click()
    enemies = page.locator("[data-side=them]")

    # The odds of earlier taps neither stop the search nor pass for its answer.
    odds, search = [], []
    page.route("**/planner?*", lambda route: odds.append(route))
    page.route("**/fight-balance", lambda route: search.append(route))
    for _ in range(4):
        narrator.tap("Capanga: um a mais", enemies)
    narrator.tap("Mortal", enemies)
    odds[0].continue_()
    expect(page.locator("#plan.waiting")).to_have_count(0)
    expect(page.locator("#chance")).to_contain_text("Testando quantidades")
    expect(page.get_by_role("button", name="Pôr em cena")).to_be_disabled()
    assert len(odds) == 1
    page.unroute("**/planner?*")
    search[0].continue_()
    page.unroute("**/fight-balance")
    expect(page.get_by_role("button", name="Pôr em cena")).to_be_enabled(timeout=30_000)
    expect(enemies.get_by_label("Capanga", exact=True).first).not_to_have_value("4")
    expect(page.locator("#chance .win b")).to_have_text(re.compile(r"^[234]\d"), timeout=30_000)
    narrator.look("planner-balanced")

    # Another page of the narrator's took its place.
    newer = {"error": "conflict", "message": "Um plano mais novo."}
    page.route("**/fight-balance", lambda route: route.fulfill(status=409, json=newer))
    narrator.tap("Fácil", enemies)
    expect(page.get_by_text(newer["message"])).to_be_visible()
