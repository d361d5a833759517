from playwright.sync_api import expect

from desfecho import sheets
from tests.browser.people import found, seated
from tests.sheets.importing import OUTSIDE, imported, text_of


def test_a_narrator_imports_copies_and_then_replaces_one(server, person):
    narrator = seated(person(), found(server, "sns"))
    page = narrator.page
    narrator.open_import()
    page.get_by_label("Escolher um arquivo").set_input_files(OUTSIDE / "survivor.txt")
    expect(page.locator(".refusal")).to_contain_text("esta mesa joga Shinobi no Sho")
    narrator.look("import-refused")
    page.get_by_label("Escolher um arquivo").set_input_files(OUTSIDE / "remaster-npc.json")
    expect(page.locator("#preview")).to_contain_text("“Guincho” não tem um número de dano")
    narrator.look("import-preview", whole=True)
    page.get_by_label("Quantos", exact=True).fill("3")
    narrator.tap("Adicionar à mesa")
    expect(narrator.card("Javali de Ferro")).to_have_count(3)

    narrator.open_import()
    page.get_by_label("Ou cole").fill(text_of("creature.txt"))
    narrator.tap("Ler o texto")
    page.get_by_label("Trocar a ficha de").select_option(label="Javali de Ferro 2")
    narrator.look("import-replace")
    narrator.tap("Trocar a ficha")
    expect(narrator.card("Javali de Ferro")).to_have_count(2)
    expect(narrator.card("SAPO DE LODO")).to_have_count(1)


def test_with_no_table_pasted_text_outlasts_a_reload_and_ends_in_a_file(server, person):
    ana = person()
    page = ana.page
    page.goto(server.url)
    page.get_by_role("link", name="Importar personagem").click()
    page.wait_for_url("**/import")
    page.get_by_label("Ou cole").fill(text_of("survivor.txt"))
    page.reload()
    ana.tap("Ler o texto")
    expect(page.locator("#preview")).to_contain_text("Nada ficou de fora")
    ana.look("import-alone", whole=True)
    with page.expect_download() as download:
        page.get_by_role("link", name="Baixar").click()
    assert download.value.suggested_filename == "dagoberto.yaml"
    assert sheets.load(download.value.path()) == imported("survivor.txt").sheet
    page.get_by_label("Ou cole").fill("outra coisa")
    expect(page.locator("#preview")).to_be_empty()


def test_each_unread_line_takes_one_tap(server, person):
    narrator = seated(person(), found(server, "sns"))
    page = narrator.page
    narrator.open_import()
    page.get_by_label("Ou cole").fill(text_of("forum-markdown.txt"))
    narrator.tap("Ler o texto")
    expect(page.locator(".asked.open")).to_have_count(4)
    narrator.look("import-unread", whole=True)
    narrator.tap("É Doton")
    expect(page.locator(".asked.open")).to_have_count(3)
    expect(page.locator("#preview section").last).to_contain_text("Tremor")
    narrator.tap("Usar 81")
    expect(page.locator("#preview")).to_contain_text("81 pelas regras")
    narrator.look("import-answered")
    narrator.tap("Adicionar à mesa")
    expect(narrator.card("Mei Kurosawa")).to_contain_text("81")
