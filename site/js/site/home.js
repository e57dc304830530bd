import { translatePage } from "../page/language.js";

translatePage({
  description: "Five gravity playgrounds in your browser, from nine orbs to a million stars.",
  title: "Everything pulls on everything",
  lead: "Fling a planet into orbit, crash two galaxies together or travel the real solar system. Five playgrounds, one law of nature.",
  play: "Play with the Gravity Toy",
  players: "To play",
  "players.text":
    "Bend a shot round walls in seven puzzles. With a finger, a mouse or the keyboard alone.",
  teachers: "To teach with",
  "teachers.text":
    "Set up a collision, follow energy and momentum, rewind, and share that very moment as a link.",
  owners: "On your own site",
  "owners.text": "One script and one tag put any simulation in an article, a lesson or a banner.",
});
