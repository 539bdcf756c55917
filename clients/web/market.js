// Buttons for what can be bought, sold, staked, picked up and handed over. Each types a command.

import { el, showList } from "./dom.js";
import { picture } from "./looks.js";
import { say } from "./says.js";

const COIN = "coin";
const MOST_AT_ONCE = 999_999;

/** A number that can be clicked up and down. It goes round, so that the most is one click away. */
function stepper(label, least) {
  const start = { type: "number", value: least, min: least, required: true };
  const input = el("input", { ...start, "aria-label": say("page_how_many", { what: label }) });
  const step = (symbol, key, by) => {
    const onclick = () => {
      const [next, most] = [Number(input.value) + by, Number(input.max)];
      input.value = next < least ? most : Math.min(next, most);
      input.dispatchEvent(new Event("input", { bubbles: true }));
    };
    const name = say(key, { what: label });
    return el("button", { type: "button", class: "round", "aria-label": name, onclick }, symbol);
  };
  const parts = [step("−", "page_fewer", -1), input, step("+", "page_more", 1)];
  const limit = (most) => {
    input.max = Math.max(least, Math.min(most, MOST_AT_ONCE));
    if (Number(input.value) > Number(input.max)) input.value = input.max;
  };
  return { input, limit, element: el("span", { class: "stepper" }, ...parts) };
}

export class Market {
  /** What one coin and several are called. */
  currency = ["", ""];
  #goods = [];
  #traders = el("div");
  #empty = el("p", { "data-empty": say("page_trade_empty") });
  #purse = el("p", { class: "purse" });
  #good = el("select", { "aria-label": say("page_which_good") });
  #whom = el("select", { "aria-label": say("page_to_whom") });
  #own;

  /** `openings` is a place beside the conversation for buttons that lead here, by `onOpen`. */
  constructor(panel, openings, { send, onOpen }) {
    Object.assign(this, { panel, openings, send, onOpen });
    this.#own = el("section", {}, el("h3", {}, say("page_your_goods")), this.#handing());
    panel.append(el("div", {}, this.#purse, this.#empty, this.#traders, this.#own));
    panel.addEventListener("input", () => this.#refresh());
  }

  show({ traders, piles }) {
    const stalls = piles.length ? [...traders, { piles }] : traders;
    showList(this.#traders, stalls, (each) =>
      each.piles ? this.#ground(each) : this.#stall(each),
    );
    this.#empty.hidden = stalls.length > 0;
    const leads = traders.flatMap(({ name, sells, buys, max_stake: most }) => [
      ...(sells.length || buys.length ? [say("page_trade_with", { name })] : []),
      ...(most === null ? [] : [say("page_play_with", { name })]),
    ]);
    showList(this.openings, leads, (label) =>
      el("button", { class: "chip", onclick: this.onOpen }, label),
    );
    this.#refresh();
  }

  /** The player's own goods. */
  carry(goods) {
    this.#goods = goods;
    const choice = ({ good, name, count }) => [good, `${count.toLocaleString()} ${name}`];
    this.#list(this.#good, goods.map(choice));
    this.#purse.textContent = say("page_purse", { coins: this.#coins(this.#held(COIN)) });
    this.#own.hidden = !goods.length;
    this.#refresh();
  }

  /** The names of those in earshot. */
  meet(names) {
    const choices = names.toSorted().map((name) => [name, name]);
    this.#list(this.#whom, choices);
    this.#refresh();
  }

  #list(select, choices) {
    const picked = select.value;
    showList(select, choices, ([value, label]) => el("option", { value }, label));
    if (choices.some(([value]) => value === picked)) select.value = picked;
  }

  #held(key) {
    return this.#goods.find(({ good }) => good === key)?.count ?? 0;
  }

  #coins(count) {
    return say("page_price", {
      count: count.toLocaleString(),
      coins: this.currency[+(count !== 1)],
    });
  }

  #refresh() {
    for (const deal of this.panel.querySelectorAll(".deal")) deal.refresh();
  }

  #stall({ id, name, sells, buys, max_stake: most }) {
    const offer = (verb, joint, limit) => (ware) =>
      this.#deal(picture("ware", ware.good), ware.name, verb, {
        most: () => limit(ware),
        note: (count) => this.#coins(count * ware.price),
        command: (count) => `/${verb} ${count} ${ware.good} ${joint} ${id}`,
      });
    const affordable = ({ price }) => (price ? Math.floor(this.#held(COIN) / price) : Infinity);
    const duel = {
      least: 0,
      most: () => Math.min(most, this.#held(COIN)),
      note: (count) => (count ? this.#coins(count) : say("page_for_fun")),
      command: (count) => (count ? `/duel ${id} for ${count}` : `/duel ${id}`),
    };
    return el(
      "section",
      { "aria-label": name },
      el("h3", {}, name),
      ...sells.map(offer("buy", "from", affordable)),
      ...buys.map(offer("sell", "to", ({ good }) => this.#held(good))),
      most !== null && this.#deal(picture("spell", ""), say("page_cards"), "play", duel),
    );
  }

  #ground({ piles }) {
    const take = ({ good, name, count }) =>
      this.#deal(picture("ware", good), `${count} ${name}`, "take", {
        most: () => count,
        note: () => "",
        command: (number) => `/take ${number} ${good}`,
      });
    return el("section", {}, el("h3", {}, say("page_on_the_ground")), ...piles.map(take));
  }

  #deal(image, what, verb, { least = 1, most, note, command }) {
    const action = say(`page_${verb}`);
    const [{ input, limit, element }, small] = [stepper(`${action} ${what}`, least), el("small")];
    const go = el("button", { class: "primary", "aria-label": `${action} ${what}` }, action);
    const onsubmit = (event) => {
      event.preventDefault();
      if (this.send(command(Number(input.value)))) input.value = least;
      refresh();
    };
    const refresh = () => {
      limit(most());
      go.disabled = most() < least;
      small.textContent = note(Math.max(least, Number(input.value)));
    };
    const ware = el("span", { class: "ware" }, el("bdi", {}, what), small);
    const form = el("form", { class: "deal", onsubmit }, image, ware, element, go);
    return Object.assign(form, { refresh });
  }

  #handing() {
    const { input, limit, element } = stepper(say("page_your_goods"), 1);
    const deed = (key, command) => {
      const onclick = () => input.reportValidity() && this.send(command(this.#good.value));
      return el("button", { class: "primary", onclick }, say(key));
    };
    const give = deed("page_give", (good) => `/give ${input.value} ${good} to ${this.#whom.value}`);
    const drop = deed("page_drop", (good) => `/drop ${input.value} ${good}`);
    const show = deed("page_show", (good) => `/show ${good} to ${this.#whom.value}`);
    const toWhom = el("div", {}, this.#whom, show, give);
    const refresh = () => {
      limit(this.#held(this.#good.value));
      toWhom.hidden = !this.#whom.value;
    };
    const row = el("div", { class: "deal own" }, el("div", {}, this.#good, element, drop), toWhom);
    return Object.assign(row, { refresh });
  }
}
