// The page's own words, as the game has them. sayings/page.yaml lists the keys.

const sayings = await (await fetch(new URL("../says", import.meta.url))).json();

export const say = (key, values = {}) =>
  sayings[key].replace(/\{(\w+)\}/g, (place, name) => values[name] ?? place);

/** `data-say` names the key of an element's text, and `data-say-title` that of its `title`. */
export function fillInWords() {
  for (const element of document.body.querySelectorAll("*")) {
    for (const { name, value } of [...element.attributes]) {
      if (name === "data-say") element.textContent = say(value);
      else if (name.startsWith("data-say-")) element.setAttribute(name.slice(9), say(value));
    }
  }
}
