"""Someone at a table, who knows the page only by what it says."""

import os
import time
from pathlib import Path

from axe_playwright_python.base import AxeResults
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.web.helpers import Visitor

# The words of 20 letters or fewer that a line break runs through.
BROKEN_WORDS = """() => {
  const broken = [], range = new Range();
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    if (/\\S{30}/.test(text.data)) continue;  // a path or a link
    if (!text.parentNode.checkVisibility() || text.parentNode.closest(".unseen")) continue;
    for (const {0: word, index} of text.data.matchAll(/\\p{L}+/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = new Set([...range.getClientRects()].map((box) => Math.round(box.top)));
      if (lines.size > 1 && word.length <= 20) broken.push(word);
    }
  }
  return broken;
}"""

# Contrast is most of a scan's time, so text is left out if text that looks the same has passed.
SCAN = """async (passed) => {
  const behind = (element) => {
    const layers = [];
    for (let each = element; each; each = each.parentElement) {
      const {backgroundColor, backgroundImage, opacity} = getComputedStyle(each);
      layers.push(`${backgroundColor} ${backgroundImage} ${opacity}`);
    }
    const solid = layers.findIndex((each) => each.startsWith("rgb("));
    const covers = solid >= 0 && layers.slice(solid).every((each) => each.endsWith(" 1"));
    return layers.slice(0, covers ? solid + 1 : undefined)
      .filter((each) => each !== "rgba(0, 0, 0, 0) none 1");
  };
  const lookOf = (element) => {
    const {color, fontSize, fontWeight} = getComputedStyle(element);
    const isLarge = parseFloat(fontSize) >= (fontWeight >= 700 ? 18.66 : 24);  // it needs less
    return [color, isLarge, behind(element)].join();
  };
  const TYPED = "input:not([type=radio], [type=checkbox]), select, textarea";
  const hasText = (element) => element.matches(TYPED)
    || [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  const isNew = (element, look = lookOf(element)) =>
    !passed.includes(look) && !passed.includes(look + element.outerHTML);
  const include = [...document.body.querySelectorAll("*")]
    .filter((each) => hasText(each) && each.checkVisibility() && isNew(each));
  const contrast = "color-contrast", options = {preload: false, resultTypes: ["violations"]};
  const {violations} = await axe.run({...options, rules: {[contrast]: {enabled: false}}});
  if (!include.length) return {violations, passed: []};
  const found = await axe.run({include}, {preload: false, runOnly: [contrast], elementRef: true});
  // Axe gives no verdict on these, wherever they are.
  const unjudged = found.incomplete.flatMap(({nodes}) => nodes)
    .filter(({any}) => /^(pseudoContent|nonBmp|shortTextContent)$/.test(any[0]?.data?.messageKey));
  return {
    violations: JSON.parse(JSON.stringify([...violations, ...found.violations])),
    passed: [
      ...found.passes.flatMap(({nodes}) => nodes.map(({element}) => lookOf(element))),
      ...unjudged.map(({element}) => lookOf(element) + element.outerHTML),
    ],
  };
}"""
DRAWN = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
# Text that is fading in would be reported for its contrast.
NO_FADING = "Element.prototype.animate = () => {}"
FEEDS = ("/stream", "/updates")  # requests that stay open
_scanned, _legible = set(), set()


class Person:
    def __init__(self, browser, url, laptop=False, dark=False, locale="pt-BR"):
        self.url, self.laptop = url, laptop
        context = browser.new_context(
            viewport={"width": 1366, "height": 800} if laptop else {"width": 360, "height": 740},
            device_scale_factor=1.5 if "DESFECHO_SCREENSHOTS" in os.environ and not laptop else 1,
            has_touch=not laptop,
            locale=locale,
            color_scheme="dark" if dark else "light",
        )
        context.add_init_script(NO_FADING)
        self.device = (laptop, dark, locale)
        self.page = page = context.new_page()
        page.set_default_timeout(15_000)
        self.faults = []
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("console", lambda m: "Content Security" in m.text and self.faults.append(m.text))
        page.on("request", lambda r: r.url.startswith(self.url) or self.faults.append(r.url))
        page.on("dialog", lambda dialog: dialog.accept())
        self._asked = set()
        page.on("framenavigated", lambda frame: frame.url == "about:blank" and self._asked.clear())
        page.on("request", lambda request: self._asked.add(request))
        for end in ("requestfinished", "requestfailed"):
            page.on(end, lambda request: self._asked.discard(request))
        self.latest = page.locator("#latest")
        self.log = page.locator("#log")
        self.prompt = page.locator(".prompt.mine").first
        self.composer = page.locator("#composer")

    def open_table(self, game, name):
        """Make a table, and give its invitation."""
        self.page.goto(f"{self.url}/?game={game}")
        self.page.get_by_label("Nome da mesa").fill(name)
        if game == "sns":
            self.page.locator(".editions .chip", has_text="postagem de 2018").click()
        self.tap("Criar a mesa")
        self.tap("Convidar jogadores", self.page.locator("#play"))
        link = self.page.get_by_label("Link", exact=True).input_value()
        self.look(f"{game}-invitation")
        self.tap("Fechar")
        return link

    def join(self, link, name, sample=None):
        self.page.goto(link)
        self.page.get_by_label("Seu nome").fill(name)
        self.tap("Sentar à mesa")
        expect(self.page.get_by_text("Escolha um personagem")).to_be_visible()
        if sample:
            self.tap(sample, exact=False)
            expect(self.composer).to_be_visible()
        return self

    def add(self, sample, copies=1):
        self.go("Personagens")
        roster = self.page.locator("#roster")
        before = roster.locator(".character").count()
        self.unfold("Adicionar personagens", roster)
        roster.get_by_label("Quantos", exact=True).fill(str(copies))
        self.pause()
        roster.locator(f"button[value={sample}]").click()
        expect(roster.locator(".character")).to_have_count(before + copies)
        roster.get_by_text("Adicionar personagens").click()

    def open_import(self):
        self.go("Personagens")
        self.unfold("Adicionar personagens", self.page.locator("#roster"))
        self.page.get_by_role("link", name="Importar ficha").click()

    def pause(self):
        """Until the next tap on the same button would not be a double tap."""
        self.page.wait_for_function("() => !document.querySelector('[data-settling]')", polling=20)

    def _wait_for_answers(self):
        """For two seconds at most, since a test may be holding an answer back."""
        deadline = time.monotonic() + 2
        while True:
            self.page.evaluate(DRAWN)
            waiting = [each for each in self._asked if not any(f in each.url for f in FEEDS)]
            if not waiting or time.monotonic() > deadline:
                return

    def tap(self, name, within=None, exact=True):
        (within or self.page).get_by_role("button", name=name, exact=exact).click()

    def choose(self, *names, within=None):
        for name in names:
            where = within or self.composer
            where.get_by_label(name).filter(visible=True).and_(where.locator("input")).first.check()

    def unfold(self, text, within):
        summary = within.locator("summary", has_text=text).filter(visible=True).first
        if summary.locator("..").get_attribute("open") is None:
            summary.click()

    def switch(self, name, within=None):
        switch = (within or self.page).get_by_role("switch", name=name)
        before = switch.get_attribute("aria-checked")
        switch.click()
        expect(switch).not_to_have_attribute("aria-checked", before)

    def go(self, panel):
        if not self.laptop or panel in ("Personagens", "Mesa"):
            self.tap(panel, self.page.locator(".tabbar"))

    def card(self, name):
        self.go("Personagens")
        return self.page.locator(".character").filter(has=self.page.locator("h3", has_text=name))

    def entry(self, text):
        """The newest entry that says this, opened."""
        self.go("Diário")
        entry = self.log.locator(".entry").filter(has=self.page.locator(".glance", has_text=text))
        self.unfold(text, entry.first)
        return entry.first

    def look(self, name, whole=False):
        """Check the screen, and with DESFECHO_SCREENSHOTS set to a folder, keep a picture of it."""
        self._wait_for_answers()
        if folder := os.environ.get("DESFECHO_SCREENSHOTS"):
            self.page.screenshot(path=Path(folder, f"{name}.png"), full_page=whole)
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth"), name
        ids = self.page.evaluate("[...document.querySelectorAll('[id]')].map((each) => each.id)")
        assert len(ids) == len(set(ids)), name
        if broken := self.page.evaluate(BROKEN_WORDS):
            self.faults.append(f"{name}: words broken across lines: {broken}")
        if (name, self.device) not in _scanned:
            _scanned.add((name, self.device))
            self._scan(name)

    def _scan(self, name):
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(Axe().axe_script)
        results = AxeResults(self.page.evaluate(SCAN, [*_legible]))
        _legible.update(results.response["passed"])
        if results.violations_count:
            self.faults.append(f"{name}: {results.generate_report()}")


def found(server, game):
    """As `Person.open_table`, through the API, for a test that is not about making a table."""
    return Visitor(server).found(game, **{"edition": "2018"} if game == "sns" else {})


def seated(who, visitor):
    """Open the table in a person's browser, at the seat of a `Visitor` made through the API."""
    cookie = {"name": f"seat_{visitor.table}", "value": visitor.token, "url": who.url}
    who.page.context.add_cookies([cookie])
    who.page.goto(f"{who.url}/t/{visitor.table}")
    return who


def playing(who, gm, name, sample=None):
    """As `Person.join`, for a test that is not about joining."""
    player = gm.invite(name)
    if sample:
        player.add(sample)
    return seated(who, player)
