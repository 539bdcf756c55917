// A tiny game. It owns the map, the purse and the saves, and Townsfolk does the talking.
import { Conversation } from "./townsfolk.js";

const $ = (id) => document.getElementById(id);
const conversation = new Conversation();
const positions = { gorun: [-30, 10], maud: [6, 0] };
const saved = JSON.parse(sessionStorage.getItem("market")) ?? {};
const { goods = { coin: 10 }, flags = {} } = saved;
conversation.restore(saved.memory);

function walk(milliseconds) {
  positions.gorun[0] = -30 * Math.cos(milliseconds / 5000);
  for (const [npc, [east, north]] of Object.entries(positions)) {
    $(npc).setAttribute("transform", `translate(${east} ${-north})`);
  }
  requestAnimationFrame(walk);
}

function apply(effect) {
  if (effect.type === "give") goods[effect.good] = (goods[effect.good] ?? 0) + effect.count;
  if (effect.type === "take") goods[effect.good] -= effect.count;
  if (effect.type === "set") flags[effect.flag] = effect.value;
}

async function say(npc, text) {
  conversation.url = $("service").value;
  let reply;
  try {
    reply = await conversation.ask(npc, text, { at: [0, 0], positions, goods, flags });
  } catch (error) {
    $("problem").textContent = error.message;
    return;
  }
  reply.effects.forEach(apply);
  sessionStorage.setItem("market", JSON.stringify({ goods, flags, memory: conversation.save() }));

  $("problem").textContent = "";
  if ($("line").value === text) $("line").value = "";
  $("log").append(element("p", `You: ${text}`), element("p", `${npc}: ${reply.text}`));
  $("log").scrollTop = $("log").scrollHeight;
  $("choices").replaceChildren(
    ...reply.choices.map(({ text }) => element("button", text, () => say(npc, text))),
  );
  $("line").focus();
  showPurse();
}

function showPurse() {
  const held = Object.entries(goods).map(([good, count]) => `${good} × ${count}`);
  $("purse").textContent = `You have: ${held.join(", ")}`;
}

function element(tag, textContent, onclick = null) {
  return Object.assign(document.createElement(tag), { textContent, onclick });
}

document.forms[0].onsubmit = (event) => {
  event.preventDefault();
  say($("npc").value, $("line").value);
};
showPurse();
walk(0);
