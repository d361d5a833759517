// The encounter planner: keeps the odds in step with the rows, and brings the enemies to the table.

import "./controls.js";
import { parse } from "./morph.js";
import { newKey, Refused, request, sleep } from "./net.js";
import { toast } from "./refusals.js";

const PATIENCE = 90_000; // milliseconds
const AGAIN = 3000;
const form = document.getElementById("plan");
const [chance, report, bring] = ["chance", "report", "bring"].map((id) => document.getElementById(id));
const balancer = form.querySelector(".balance");
const { url, table, language } = form.dataset;
const keys = new Map(); // a command keeps its key, so sending it again adds nobody twice
let shown, asking;
let balancing; // the plan being balanced: asking for its odds would stop that
let refining = 0; // the number of the only refinement that may go on

const field = (row, name) => row.querySelector(`[name=${name}]`);

function pickOf(row) {
  const level = field(row, "level")?.value;
  return { ...JSON.parse(row.dataset.pick), level, copies: field(row, "copies").value || 0 };
}

const isChosen = (row) => Number(pickOf(row).copies) !== 0;
const rowsOf = (side) => [...form.querySelectorAll(`[data-side=${side}] [data-pick]`)];

function read() {
  const [us, them] = ["us", "them"].map((side) => rowsOf(side).filter(isChosen));
  const value = (name) => form.elements[name]?.value || undefined;
  const plan = { us: us.map(pickOf), them: them.map(pickOf), first: value("first"), reach: value("reach"), edition: value("edition") };
  return { plan, rows: [...us, ...them], text: JSON.stringify(plan) };
}

const isBalancing = () => read().text === balancing;

function show(answer, rows = []) {
  for (const box of [chance, report]) box.replaceChildren(...(answer.querySelector(`[data-for=${box.id}]`)?.childNodes ?? []));
  for (const cell of form.querySelectorAll(".falls")) cell.replaceChildren();
  answer.querySelectorAll("[data-falls]").forEach((falls, n) => rows[n].querySelector(".falls").append(...falls.childNodes));
}

function say(message) {
  const note = parse('<div data-for="chance"><p></p></div>');
  note.querySelector("p").textContent = message;
  show(note);
}

// Each answer is closer. If one fails, the last stays, with its wider margin.
async function refine(plan, rows, text) {
  const mine = ++refining;
  for (let isRough = true; isRough; ) {
    const html = await request(url, { body: plan, patience: PATIENCE }).catch(() => {});
    if (!html || mine !== refining || read().text !== text) return;
    const answer = parse(html);
    isRough = answer.querySelector("[data-rough]");
    show(answer, rows);
  }
}

// False if it is worth asking again.
async function ask({ plan, rows, text }) {
  if (!plan.them.length || !plan.us.length) {
    say(plan.them.length ? form.dataset.noParty : form.dataset.empty);
    return true;
  }
  refining++;
  try {
    const answer = parse(await request(`${url}?rough=true`, { body: plan, patience: PATIENCE }));
    if (isBalancing()) return true;
    if (answer.querySelector("[data-rough]") && !balancing) refine(plan, rows, text);
    show(answer, rows);
    return true;
  } catch (error) {
    if (isBalancing()) return true;
    say(error instanceof Refused ? error.message : document.body.dataset.staleOdds);
    return error instanceof Refused && ![409, 429].includes(error.status);
  }
}

// One request at a time: taps made meanwhile are answered together by the next.
async function follow() {
  for (const row of form.querySelectorAll("[data-pick]")) row.classList.toggle("chosen", isChosen(row));
  if (bring) bring.disabled = isBalancing() || !rowsOf("them").some(isChosen);
  if (asking) return;
  asking = true;
  form.classList.add("waiting");
  for (let now = read(); now.text !== shown && !isBalancing(); now = read()) {
    shown = (await ask(now)) ? now.text : undefined;
    for (let waited = 0; !shown && waited < AGAIN && read().text === now.text; waited += 100) await sleep(100);
  }
  form.classList.remove("waiting");
  asking = false;
}

// The table's own rows are sent even at 0, which takes them out of the scene.
async function bringIn() {
  if (bring.hasAttribute("aria-busy")) return;
  const them = rowsOf("them").map(pickOf).filter((pick) => pick.characters || Number(pick.copies));
  const text = JSON.stringify(them);
  if (!keys.has(text)) keys.set(text, newKey());
  const body = { type: "bring_enemies", them, lang: language, key: keys.get(text) };
  bring.setAttribute("aria-busy", "true");
  try {
    await request(`/api/tables/${table}/commands`, { body, retry: true });
    location.replace(`/t/${table}`);
  } catch (error) {
    toast(error.message, true);
    bring.removeAttribute("aria-busy");
  }
}

// The kinds are those in the plan, or else fighters. What is found replaces all of its enemies.
async function balance({ target: button }) {
  if (!button.dataset.difficulty || balancing) return;
  const { plan: { them, ...rest }, text } = read();
  if (!rest.us.length) return say(form.dataset.noParty);
  const kinds = [...new Set(them.map((pick) => pick.kind).filter(Boolean))];
  const body = { ...rest, kinds: kinds.length ? kinds : ["taijutsu"], difficulty: button.dataset.difficulty };
  button.setAttribute("aria-busy", "true");
  balancing = text;
  if (bring) bring.disabled = true;
  refining++; // or its next request would take the place of this one
  say(balancer.dataset.busy);
  try {
    const found = JSON.parse(await request(balancer.dataset.url, { body, patience: PATIENCE }));
    for (const row of rowsOf("them")) field(row, "copies").value = 0;
    for (const { kind, level, copies } of found.them) {
      const row = rowsOf("them").find((each) => pickOf(each).kind === kind);
      [field(row, "level").value, field(row, "copies").value] = [level, copies];
    }
  } catch (error) {
    if (error.status !== 409 || read().text === text) toast(error.message, true); // else its own tap stopped it
  }
  button.removeAttribute("aria-busy");
  shown = balancing = undefined;
  follow();
}

balancer.addEventListener("click", balance);
form.addEventListener("input", follow);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  event.stopPropagation();
});
bring?.addEventListener("click", bringIn);
for (const button of form.querySelectorAll("[data-more-rows]")) {
  button.addEventListener("click", () => button.previousElementSibling.before(button.previousElementSibling.content.cloneNode(true)));
}

// The table may have changed while this page was out of sight.
document.addEventListener("visibilitychange", () => {
  if (document.hidden || !table) return;
  shown = undefined;
  follow();
});
follow();
