// Light or dark: the system's choice, until the button says otherwise.

const root = document.documentElement;
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

export function offerThemes(button) {
  const apply = () => {
    const chosen = localStorage.getItem("theme");
    root.dataset.theme = chosen ?? (systemIsDark.matches ? "dark" : "light");
    button.setAttribute("aria-pressed", root.dataset.theme === "dark");
    dispatchEvent(new Event("themechange"));
  };
  button.addEventListener("click", () => {
    localStorage.setItem("theme", root.dataset.theme === "dark" ? "light" : "dark");
    apply();
  });
  systemIsDark.addEventListener("change", apply);
  apply();
}
