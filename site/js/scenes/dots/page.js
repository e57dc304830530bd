import { withSharing } from "../../page/share.js";
import { startPage } from "../../page/start.js";
import { scene } from "./scene.js";

startPage(withSharing(scene), {
  english: {
    description:
      "A gravity puzzle in seven levels: place wells to bend a dot's path into the target.",
    lead: "You cannot aim the dot. Place gravity wells to bend its path into the gold ring.",
    "how.title": "How to play",
    "how.wells": "Place, drag, remove",
    "how.wells.text":
      "Click or tap the field to place a well. It pulls on the dot anywhere inside its circle, and its number is its mass. Drag it to adjust it, or tap it to take it back.",
    "how.path": "Read the path",
    "how.path.text":
      "The dotted line shows how the flight begins, and a dashed line shows where the last one went. A pass just beside a well turns the dot most; one straight through the middle hardly turns it at all.",
    "how.stars": "Earn three stars",
    "how.stars.text":
      "Use no more wells than par for three stars. Attempts cost nothing, and after three misses you can ask for a hint. Your stars are kept in this browser only.",
  },
});
