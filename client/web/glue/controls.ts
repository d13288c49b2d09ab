// Real buttons and fields, laid unseen over the drawn ones. Screen readers, the Tab key, the soft
// keyboard and paste all need them, and only a real click may copy, open a file or fill the screen.

import { wake } from "./loop";
import { given, textAt, toy } from "./toy";

// As page.cpp numbers them.
const kinds = ["button", "hiddenButton", "field", "text"] as const;
type Kind = (typeof kinds)[number];

function makeButton(action: number, which: number): HTMLElement {
  const button = document.createElement("button");
  const press = (): void => {
    toy.activate(action, which);
    wake();
  };
  // A finger gets no click while another is on the screen, so its press, or a pen's, is its lifting.
  let touched = false;
  button.onpointerdown = (event) => (touched = event.pointerType !== "mouse");
  button.onpointerup = (event) => {
    if (touched && document.elementFromPoint(event.clientX, event.clientY) === button) press();
  };
  // Or the click that follows would land on whatever the press has put there.
  button.addEventListener("touchend", (event) => {
    if (event.cancelable) event.preventDefault();
  });
  button.onclick = (event) => {
    if (event.detail > 0) button.blur(); // So that Space goes on firing.
    if (!touched || event.detail === 0) press();
  };
  return button;
}

function makeField(action: number, which: number): HTMLElement {
  const field = document.createElement("input");
  field.autocomplete = "off";
  field.autocapitalize = "off";
  field.spellcheck = false;
  field.enterKeyHint = "go";
  field.oninput = () => {
    given(field.value).setText(action, which);
    wake();
  };
  field.onfocus = () => {
    field.select();
  };
  return field;
}

export function controlImports(layer: HTMLElement, readOut: HTMLElement): WebAssembly.ModuleImports {
  let shown = new Map<string, HTMLElement>();
  let next = new Map<string, HTMLElement>();

  function make(kind: Kind, action: number, which: number): HTMLElement {
    if (kind === "text") return readOut.appendChild(document.createElement("p"));
    const element = kind === "field" ? makeField(action, which) : makeButton(action, which);
    element.className = kind;
    return layer.appendChild(element);
  }

  return {
    beginHotspots(): void {
      next = new Map();
    },

    addHotspot(kindIndex: number, action: number, which: number, labelAt: number, labelLength: number,
               valueAt: number, valueLength: number, ...pixels: number[]): void {
      const kind = kinds[kindIndex] ?? "text";
      const label = textAt(labelAt, labelLength);
      let key = kind === "text" ? label : [kind, action, which].join();
      while (next.has(key)) key += "+";
      const element = shown.get(key) ?? make(kind, action, which);
      next.set(key, element);
      if (kind === "text") {
        if (element.textContent !== label) element.textContent = label;
        return;
      }

      element.setAttribute("aria-label", label);
      const [left, top, width, height] = pixels.map((length) => `${String(length / devicePixelRatio)}px`);
      Object.assign(element.style, { left, top, width, height });
      const value = textAt(valueAt, valueLength);
      if (element instanceof HTMLInputElement && element.value !== value) element.value = value;
    },

    endHotspots(): void {
      for (const [key, element] of shown) if (!next.has(key)) element.remove();
      const newField = [...next].find(([key, element]) => !shown.has(key) && element instanceof HTMLInputElement);
      // Where there is a keyboard, one can type at once. A soft one would hide the panel.
      if (!matchMedia("(pointer: coarse)").matches) newField?.[1].focus();
      shown = next;
    },
  };
}
