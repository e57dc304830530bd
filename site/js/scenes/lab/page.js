import { withSharing } from "../../page/share.js";
import { startPage } from "../../page/start.js";
import { scene } from "./scene.js";

startPage(withSharing(scene, { files: true }), {
  english: {
    description:
      "Drop, fling and collide circles, and check their energy and momentum on a live chart.",
    lead: "Bouncing circles that obey the textbook. Drop them, fling them, and watch where the energy goes.",
    physics: "The physics",
    "physics.motion": "Falling",
    "physics.motion.text":
      "Sixty times a second, gravity adds to each circle’s velocity and the velocity then moves the circle. Adding half of that gain before the move and half after makes the path an exact parabola, so an elastic ball comes back to the height it fell from. Lengths are in pixels, time is in frames, and mass is the radius squared.",
    "physics.collision": "Colliding",
    "physics.collision.text":
      "Two circles that approach at speed u along the line between their centres each get an impulse J\u00a0=\u00a0(1\u00a0+\u00a0e)·u·m₁m₂/(m₁\u00a0+\u00a0m₂) along that line, in opposite directions. Their total momentum stays the same. There is no friction, so motion across the line does not change. Overlapping circles are moved apart, the lighter one furthest.",
    "physics.restitution": "Restitution",
    "physics.restitution.text":
      "The restitution e is the speed of parting divided by the speed of approach. It scales only the energy of the relative motion along the line by e², not all kinetic energy. A ball dropped on the floor reaches e² of its height. Equal masses swap velocities when they meet head-on at e\u00a0=\u00a01, and move on together at e\u00a0=\u00a00.",
    "physics.charts": "Reading the charts",
    "physics.charts.text":
      "The total is kinetic plus potential energy. It always equals the energy at the start, plus what you added, minus what collisions took. Adding, throwing or removing a circle and changing gravity all count as yours. Momentum is changed by gravity, the walls and you, but never by a collision between circles.",
    "physics.colour": "Colours and arrows",
    "physics.colour.text":
      "Colour shows speed: blue at rest, through green and yellow, to orange-red from 15 px/frame. It does not show energy, because a heavy circle has more energy than a light one of the same colour. An arrow points to where its circle would be in ten frames if nothing acted on it.",
    "physics.lesson": "In a lesson",
    "physics.lesson.text":
      "Pause, place circles and type their masses and velocities. Ask the class what will happen, then play it and step through the impact. Rewind returns to your last change, to try it again with other numbers. A link or an embed code holds the exact situation, and it unfolds the same way on every device.",
  },
});
