// How version 0.2 kept the player's own levels: each under a key of its own in `localStorage`.

/** @import { Released } from "../../page/my-scenes/store.js" */
/** @import { DotsUi } from "./table.js" */

/** @type {(ui: DotsUi) => Released} */
export const releasedLevels = ({ sim }) => ({
  prefix: "gravity-dots.v1.level.",
  read(value) {
    const { edited, won, level } = JSON.parse(value);
    const text = JSON.stringify(level);
    // It throws if the level is damaged, or of a later version.
    sim.level(text);
    return { edited, won, text };
  },
});
