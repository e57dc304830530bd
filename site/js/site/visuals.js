import { translatePage } from "../page/language.js";

translatePage({
  description: "Five gravity simulations to play with, teach with or embed.",
  toy: "Fling glowing orbs into a solar system and watch them merge.",
  galaxy: "Spiral arms and tidal tails, with up to a million stars.",
  orbits: "The real solar system, from Earth to beyond Neptune.",
  lab: "Colliding circles, with energy and momentum on a chart.",
  dots: "A puzzle in seven levels: bend the shot to the target.",
  embed: "Embed",
  "embed.text": "Put any of the five on your own page with one tag.",
});
