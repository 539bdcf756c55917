// Builds elements. Strings become text nodes, so nothing that a player types is ever markup.

const SVG = "http://www.w3.org/2000/svg";

export const byId = (id) => document.getElementById(id);

export function el(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS(SVG, tag), attributes, children);
}

/** A name that starts with `on` is a listener; null and false leave an attribute or child out. */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element[name] = value;
    else if (value != null && value !== false) element.setAttribute(name, value);
  }
  element.append(...children.filter((child) => child != null && child !== false));
  return element;
}

/**
 * Makes `parent` show one element for each item. An item that is as it was keeps its element,
 * and with it the focus and any selected text.
 */
export function showList(parent, items, build) {
  const old = Map.groupBy(parent.children, (child) => child.shows);
  const wanted = items.map((item) => {
    const shows = JSON.stringify(item);
    return old.get(shows)?.shift() ?? Object.assign(build(item), { shows });
  });
  for (const unwanted of old.values()) unwanted.forEach((child) => child.remove());
  wanted.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index]);
  });
}
