// Bringing an element up to date in place, so that focus, typing and choices survive.

import { defaultOf, isChanged, isTick, setState, stateOf } from "./forms.js";
import { aboutToChange } from "./taps.js";

const FIELDS = "input:not([type=hidden]):not([type=file]), select, textarea";
const keyOf = (node) => (node.nodeType === 1 ? `${node.tagName}/${node.getAttribute("id") ?? node.dataset.key ?? node.getAttribute("name") ?? ""}` : "#text");

// These are the user's, or the script's, to set.
const LOCAL = ["open", "data-touched", "data-chosen", "data-settling", "aria-busy", "aria-invalid", "aria-describedby"];
const isLocal = (element, name) => LOCAL.includes(name) || ("when" in element.dataset && (name === "hidden" || name === "disabled"));

export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html.trim();
  return template.content;
}

function patch(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old.nodeType !== 1) {
    old.nodeValue = fresh.nodeValue;
    return;
  }
  const newDefault = old.matches(FIELDS) && defaultOf(old) !== defaultOf(fresh);
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && !isLocal(old, name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && !isLocal(old, name)) old.setAttribute(name, value);
  }
  if (!("keep" in old.dataset)) patchChildren(old, fresh);
  if (newDefault) setState(old, defaultOf(old));
}

// A child with `data-local` was put there by a script, and stays after the element before it.
export function patchChildren(parent, fresh) {
  aboutToChange();
  const unused = new Map();
  const locals = [...parent.children].filter((child) => "local" in child.dataset).map((child) => [child, child.previousElementSibling]);
  for (const [child] of locals) child.remove();
  for (const child of parent.childNodes) {
    const key = keyOf(child);
    unused.has(key) ? unused.get(key).push(child) : unused.set(key, [child]);
  }
  const wanted = [...fresh.childNodes].map((child) => {
    const old = unused.get(keyOf(child))?.shift();
    if (old) patch(old, child);
    return old ?? child;
  });
  for (const child of [...unused.values()].flat()) child.remove();
  // Moving an element takes its focus away, so text gives way instead.
  let at = parent.firstChild;
  for (const child of wanted) {
    while (at && at !== child && at.nodeType !== 1) {
      const text = at;
      at = at.nextSibling;
      text.remove();
    }
    if (at === child) at = at.nextSibling;
    else parent.insertBefore(child, at);
  }
  for (const [child, anchor] of locals) if (anchor?.parentNode === parent) anchor.after(child);
}

// Choices stand while their form is under way; a field stands only if it was typed in.
function isHeld(control) {
  const scope = control.form ?? control.closest("[data-scope]");
  const underWay = scope?.matches("[data-touched]") || scope?.querySelector("[data-touched]");
  return underWay && (isChanged(control) || (isTick(control) && !scope.matches("[data-changes]")));
}

// A new default applies only where the user has nothing under way. A field that they and someone
// else both changed keeps what they typed, and gets an "overtaken" event.
export function morph(old, fresh, change = patch) {
  aboutToChange();
  const held = [...old.querySelectorAll(FIELDS)].filter(isHeld).map((control) => [control, stateOf(control), defaultOf(control)]);
  const focused = document.activeElement;
  change(old, fresh);
  for (const [control, state] of held) {
    if (control.type !== "radio" || state) setState(control, state);
    if (control.selectedIndex === -1) control.selectedIndex = 0;
  }
  for (const [control, , oldDefault] of held) {
    if (defaultOf(control) !== oldDefault && isChanged(control)) control.dispatchEvent(new Event("overtaken", { bubbles: true }));
  }
  if (focused?.isConnected && document.activeElement !== focused) focused.focus({ preventScroll: true });
}
