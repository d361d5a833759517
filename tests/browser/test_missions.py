"""A mission's pay, on phones."""

from playwright.sync_api import expect

from tests.browser.people import seated
from tests.web.helpers import Visitor


def test_the_narrator_pays_the_party_and_clears_the_enemies(server, person):
    gm = Visitor(server).found("sns", edition="4.1b")
    ana = gm.invite("Ana")
    ana.add("aiko")
    narrator, player = seated(person(), gm), seated(person(), ana)
    fight = narrator.page.locator("#fight")
    narrator.unfold("Surpresa, descanso e pagamento", fight)
    fight.locator("[name=rank]").select_option("C")
    fight.locator("[name=experience]").fill("100")
    narrator.look("mission-form")
    narrator.tap("Dar o pagamento e a experiência")
    expect(player.page.locator("#log")).to_contain_text("390 ryos e 100 de experiência")
    expect(player.page.locator("#log")).to_contain_text("Aiko ganhou um nível")
    expect(fight.locator("[name=experience]")).to_have_value("")  # so a second tap pays nothing
    player.look("mission-paid")
    gm.do("add_character", sample="bandido", copies=3)
    narrator.go("Personagens")
    narrator.unfold("Remover vários", roster := narrator.page.locator("#roster"))
    roster.get_by_role("checkbox", name="Bandido 2").uncheck()
    narrator.look("removing-several")
    narrator.tap("Remover os marcados")
    expect(roster.locator(".character h3")).to_contain_text(["Bandido 2", "Aiko"])
    expect(roster.locator(".character")).to_have_count(2)
