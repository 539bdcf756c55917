// The player's name and what goes with it: registering, logging out, help and the theme.

import { byId } from "./dom.js";
import { say } from "./says.js";
import { offerThemes } from "./theme.js";

export class Menu {
  #registered = false;

  constructor({ register, help, logOut, isDuelling }) {
    byId("register").addEventListener("click", register);
    byId("help").addEventListener("click", help);
    byId("log-out").addEventListener("click", () => {
      const loss = this.#registered ? isDuelling() && "page_log_out_duel" : "page_log_out_guest";
      if (!loss || confirm(say(loss))) logOut();
    });
    offerThemes(byId("theme"));
    byId("menu").addEventListener("click", () => byId("menu").togglePopover(false));
    this.show({ name: "", registered: false });
  }

  /** With no name, nobody is in. */
  show({ name, registered }) {
    this.#registered = registered;
    byId("me").textContent = name;
    byId("register").textContent = say(registered ? "page_change_password" : "page_register");
    byId("register").title = registered ? "" : say("page_register_hint");
    byId("register").hidden = byId("log-out").hidden = !name;
  }
}
