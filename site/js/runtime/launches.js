/** @import { Engine, Ui } from "./types.js" */

/**
 * Puts a drag's aim, launch and refusal into words, by the strings `aim`, `launched` and `full`.
 * @param {Ui<Engine>} ui
 */
export function describeLaunches({ on, t, number, toast, announce }) {
  on("refused", ({ limit }) => toast(t("full", number(limit))));
  on("launch", ({ mass }) => announce(t("launched", Math.round(mass))));
  on("aim", ({ vx, vy, mass }) => {
    const heading = (Math.round((Math.atan2(vx, 0 - vy) * 180) / Math.PI) + 360) % 360;
    const speed = number(Math.hypot(vx, vy), { maximumFractionDigits: 1 });
    announce(t("aim", Math.round(mass), speed, heading));
  });
}
