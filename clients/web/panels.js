// Tabs for the panels that share the pane. play.css says which have a place of their own instead.

import { el } from "./dom.js";

const HOME = "talk";

export class Panels {
  #panels = new Map();
  #chosen = HOME;
  #duelling = false;

  constructor(tabs) {
    for (const panel of document.querySelectorAll("[data-panel]")) {
      const name = panel.dataset.panel;
      const title = panel.dataset.tab ?? panel.querySelector("h2").textContent;
      const tab = el("button", { onclick: () => this.show(name) }, title);
      tabs.append(tab);
      this.#panels.set(name, { panel, tab });
    }
    new ResizeObserver(() => this.#arrange()).observe(document.body);
    this.#arrange();
  }

  show(name) {
    this.#chosen = name;
    this.#arrange();
  }

  isChosen(name) {
    return this.#chosen === name;
  }

  /** Marks the tab of a panel that has changed out of sight. */
  flag(name) {
    const { panel, tab } = this.#panels.get(name);
    tab.classList.toggle("news", panel.hidden);
  }

  /** The card table takes the map's place. */
  duel(duelling) {
    if (duelling === this.#duelling) return;
    this.#duelling = duelling;
    document.body.toggleAttribute("data-duel", duelling);
    this.show(duelling ? "duel" : HOME);
  }

  #arrange() {
    const absent = this.#duelling ? "map" : "duel";
    const isDocked = (name) =>
      getComputedStyle(this.#panels.get(name).panel).getPropertyValue("--dock") !== "";
    const inPane = isDocked(this.#chosen) ? HOME : this.#chosen;
    for (const [name, { panel, tab }] of this.#panels) {
      const docked = isDocked(name);
      panel.hidden = name === absent || !(docked || name === inPane);
      panel.classList.toggle("docked", docked);
      tab.hidden = name === absent || docked;
      tab.setAttribute("aria-pressed", name === inPane);
      if (!panel.hidden) tab.classList.remove("news");
    }
  }
}
