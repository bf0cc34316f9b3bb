// Gives the cover the theme and the language that the player chose in the game, before the page is first drawn.

try {
  // These are the keys under which `bridge/storage.js` keeps the save.
  const name = document.querySelector("meta[name=tictactoe-name]")?.getAttribute("content");
  const named = name ? localStorage.getItem(`tictactoe:${name}/`) : null;
  const save = named ?? localStorage.getItem(`tictactoe:${location.pathname.replace(/[^/]*$/, "")}`);
  const { theme, language } = JSON.parse(save ?? "{}").options ?? {};
  if (typeof language === "string") document.documentElement.dataset.language = language;
  if (theme === "light" || theme === "dark") {
    document.documentElement.dataset.theme = theme;
    const background = getComputedStyle(document.documentElement).getPropertyValue("--background");
    for (const meta of document.querySelectorAll("meta[name=theme-color]")) meta.setAttribute("content", background);
  }
} catch {
  // The storage is blocked or the save is damaged, so the cover follows the system.
}
