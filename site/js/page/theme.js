/**
 * Calls `show` with the page's theme, now and after each change. That is light while `<html>` has
 * `data-theme="light"`, whether our header's switch set it or a host's own.
 * @param {(theme: "dark" | "light") => void} show
 */
export function followTheme(show) {
  const root = document.documentElement;
  const update = () => show(root.dataset.theme === "light" ? "light" : "dark");
  new MutationObserver(update).observe(root, { attributeFilter: ["data-theme"] });
  update();
}
