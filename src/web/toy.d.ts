/** The options of the Toy's constructor. */
export interface ToyOptions extends CommonOptions {
  /** Launches are refused at this many orbs, from 1 to 2,000. The default is 60. */
  maxOrbs?: number;
  /** Gives the presets the [design's own numbers](../departures.md#toy). On the page this is `?presets=literal`. */
  literalPresets?: boolean;
}

/** A document of the Toy places orbs in a frame, which is fitted to the stage. `bodies`, `spawn` and events then count from the top left of that frame. */
export interface SceneDocument extends CommonDocument {
  /** The scene that it is for. It may be left out. */
  scene?: "toy";
  /** The size of the frame. The default is 1100 × 620. */
  width?: number;
  height?: number;
  /** Chooses the layout of the `preset`. The default is 0. */
  seed?: number;
  /** These are the constructor's options. Where they are left out, they stay as they are. */
  maxOrbs?: number;
  literalPresets?: boolean;
  /** The orbs, of which there may be 2,000. */
  bodies?: DocumentBody[];
}

/** An orb in a document. */
export interface DocumentBody {
  /** A name, by which a later orb can circle this one. */
  name?: Words;
  /** Its place. The default is the middle of the frame. */
  x?: number;
  y?: number;
  /** Its velocity, in pixels a frame. By default it is at rest. */
  vx?: number;
  vy?: number;
  /** Its mass, which sets its radius too. The default is 30. */
  mass?: number;
  /** Any CSS colour. Without one, it gets the palette's, or else a colour by its mass and speed. */
  colour?: string;
  /** Whether it pulls without ever moving. */
  fixed?: boolean;
  /** The name of an earlier orb. The velocity of a clockwise circle round that one is added. */
  orbits?: string;
  /** Planets pull on each other at 0.002 of the full strength, which keeps their orbits steady. */
  planet?: boolean;
}
