// The bar over the field: the way back, the level's name, and what can be done with the level.

/** @import { Table } from "./table.js" */
import { labelled } from "../../runtime/controls.js";
import { h, setAttribute } from "../../runtime/dom.js";
import { iconButton } from "../../workbench/icons.js";
import { textInput } from "../../workbench/number-field.js";
import { shownIf } from "../../workbench/widgets.js";
import { shareButton } from "./share.js";
import { named, starRow } from "./widgets.js";
import { nameOf } from "./words.js";

/** @param {Table} table */
function titleField({ ui, rules, level }) {
  const field = textInput(ui, {
    label: "title",
    get: () => level().title ?? "",
    set: (title, own) => ui.sim.level()?.own === own && ui.sim.changeLevel({ title }),
    subject: () => level().own,
  });
  field.maxLength = rules.maxTitle;
  // On iOS a button takes no focus, so the editor would close before the title was committed.
  ui.root.addEventListener("pointerdown", ({ target }) => target === field || field.blur());
  ui.watch(() => setAttribute(field, "placeholder", ui.t("title")));
  return named("title", field);
}

/** @param {Table} table */
export function head(table) {
  const { ui, status, level, offers, shownIn, diary } = table;
  const { sim, t } = ui;
  const best = () =>
    diary.resultOf(level().day)?.stars ?? status().starsEarned[level().levelNumber ?? 0];
  const stars = starRow(ui, () => best() ?? 0);
  const name = h(
    "div",
    { class: "gd-name" },
    labelled(ui, h("b"), () => nameOf(ui, level())),
    labelled(ui, h("small"), () => `${t("par", level().par)} · ${t("attempt", status().attempts)}`),
    shownIf(ui, () => !!(level().levelNumber ?? level().day), stars),
  );

  const isOwn = () => level().own !== undefined;
  const canEdit = () =>
    status().mode !== "editing" &&
    (isOwn() ? !sim.locked : !level().levelNumber && !level().day && offers("editor"));
  const editLabel = () => t(isOwn() ? "editLevel" : "editCopy");
  const edit = iconButton(ui, "edit", editLabel, () => sim.editLevel());
  const speaker = () => (sim.audioMuted ? "muted" : "sound");
  const sound = iconButton(ui, speaker, "sound", () => (sim.audioMuted = !sim.audioMuted));
  ui.watch(() => setAttribute(sound, "aria-pressed", !sim.audioMuted));
  const back = iconButton(ui, "scenes", "levels", () => sim.showLevels());
  back.append(labelled(ui, h("span"), "levels"));

  return h(
    "div",
    { class: "gd-head", part: "bar" },
    named("levels", named("edits", back)),
    shownIn(["playing", "complete"], name),
    shownIn(["editing"], titleField(table)),
    named("edit", shownIf(ui, canEdit, edit)),
    shownIn(["playing", "complete"], named("sound", sound)),
    shareButton(table),
  );
}
