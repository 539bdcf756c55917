// Puts each panel in a box whose size never changes. A small screen shows one box at a time.
//
// A panel is `{ id, tab, title, content, show(state) }`, where `content` is a list of elements.
// One that Find by name narrows also has `searching()`, which is called as the name changes.

import { byId, el } from "../dom.js";

export function arrange(panels) {
  const boxes = panels.map(({ id, title, content }) =>
    el(
      "section",
      { class: "panel sheet", "data-panel": id, "aria-labelledby": `${id}-title` },
      el("h2", { id: `${id}-title` }, title),
      el("div", { class: "content", tabindex: 0 }, ...content),
    ),
  );
  const tabs = panels.map(({ id, tab }) => el("a", { class: "chip", href: `#${id}` }, tab));
  const choose = () => {
    const chosen = Math.max(
      0,
      tabs.findIndex((tab) => tab.hash === location.hash),
    );
    tabs.forEach((tab, at) => (tab.ariaCurrent = at === chosen ? "page" : null));
    boxes.forEach((box, at) => box.classList.toggle("chosen", at === chosen));
    document.body.classList.toggle("findable", Boolean(panels[chosen].searching));
    return boxes[chosen];
  };
  byId("panels").append(...boxes);
  byId("tabs").append(...tabs);
  // The browser would scroll to the list of that id, and hide the tabs.
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href^='#']");
    if (!link) return;
    event.preventDefault();
    history.replaceState(null, "", link.hash);
    const box = choose();
    if (byId("tabs").offsetHeight) scrollTo(0, 0);
    else box.scrollIntoView({ block: "nearest" });
  });
  addEventListener("hashchange", choose);
  choose();
}

export function open(id) {
  byId("tabs").querySelector(`[href="#${id}"]`).click();
}
