// Share: one button, and a sheet with the workbench's link, embed code and downloads.

/** @import { DotsUi, Table } from "./table.js" */
import { labelled, toggle } from "../../runtime/controls.js";
import { h, setAttribute } from "../../runtime/dom.js";
import { iconButton } from "../../workbench/icons.js";
import { shareTools } from "../../workbench/share.js";
import { note, shownIf } from "../../workbench/widgets.js";
import { dayInWords } from "./days.js";
import { named } from "./widgets.js";
import { nameOf, wellsIn } from "./words.js";

const OPEN = "gd-sharing";

/** @param {DotsUi} ui */
const isOpen = ({ root }) => root.classList.contains(OPEN);

/**
 * Opens or closes the sheet.
 * @param {DotsUi} ui
 */
export function toggleSharing({ root, sim }) {
  const opens = root.classList.toggle(OPEN);
  // The address has the wells, for a reload. What is sent has the player's own only by choice.
  sim.sharesWells = !opens || sim.status().advice === "given";
  if (!opens) return;
  const buttons = root.querySelectorAll(".gt-panel .gt-section button:not([hidden])");
  /** @type {HTMLElement | undefined} */ (buttons[0])?.focus({ preventScroll: true });
}

/** @param {Table} table */
export function shareButton({ ui, offers }) {
  const element = iconButton(ui, "share", "tab.share", () => toggleSharing(ui));
  ui.watch(() => setAttribute(element, "aria-expanded", isOpen(ui)));
  return named(
    "share",
    shownIf(ui, () => offers("share"), element),
  );
}

/**
 * A custom level gets a link once somebody has won it, so that no friend is dared in vain.
 * @param {Table} table
 */
export function shareSheet({ ui, rules, status, level, diary }) {
  const { root, sim, t } = ui;
  const hasWells = () => !!level().levelNumber && status().wells.length > 0;
  function kind() {
    if (level().day) return diary.resultOf(level().day) ? "result" : "level";
    if (!level().levelNumber) return status().verdict.wells === null ? "unwon" : "dare";
    if (hasWells() && sim.sharesWells) return "solution";
    return status().rating ? "result" : "level";
  }
  function result() {
    if (kind() !== "result") return;
    const { rating, wells, launches } = status();
    const { day } = level();
    // A day is told by its best result, which can still be shared on a later visit.
    const best = diary.resultOf(day) ?? {
      stars: rating ?? 0,
      wells: wells.length,
      tries: launches,
    };
    const stars = "★".repeat(best.stars).padEnd(rules.maxStars, "☆");
    const name = day ? dayInWords(ui, day, "full") : nameOf(ui, level());
    return t(day ? "result.daily" : "result", name, stars, wellsIn(ui, best.wells), best.tries);
  }
  const fragment = () => level().day && `#daily=${level().day}`;
  function close() {
    if (!isOpen(ui)) return;
    const hadFocus = root.querySelector(".gt-panel:focus-within");
    toggleSharing(ui);
    if (hadFocus) /** @type {HTMLElement} */ (root.querySelector(".gd-share")).focus();
  }
  root.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !isOpen(ui)) return;
    event.stopPropagation();
    close();
  });
  root.addEventListener("click", ({ target }) => {
    const isOurs = /** @type {Element} */ (target).closest(".gt-panel, .gd-share, .gd-win");
    if (!isOurs) close();
  });
  /** @param {PointerEvent} event A press on the field only closes the sheet. */
  function pressed(event) {
    if (!isOpen(ui) || event.target !== ui.canvas) return;
    event.stopPropagation();
    close();
  }
  root.addEventListener("pointerdown", pressed, { capture: true });
  ui.on("level", close);
  ui.on("reset", close);

  const tools = shareTools(ui, { result, fragment, canSend: () => kind() !== "unwon" });
  const title = labelled(ui, h("b"), () => t(`sharing.${kind()}`));
  const isEarly = () =>
    level().own !== undefined && status().verdict.searching && kind() === "dare";
  const about = note(
    ui,
    () => `${t(`sharing.${kind()}.text`)} ${isEarly() ? t("sharing.early") : ""}`,
  );
  about.hidden = !ui.isPage;
  const top = h("div", { class: "gd-sheet-top" }, title, iconButton(ui, "remove", "close", close));
  const withWells = toggle(
    ui,
    "sharing.wells",
    () => sim.sharesWells,
    (on) => (sim.sharesWells = on),
  );
  return [top, about, shownIf(ui, hasWells, withWells), ...tools];
}
