/** The options of the Galaxy's constructor. */
export interface GalaxyOptions extends CommonOptions, Properties {}

/**
 * A document of the Galaxy holds no stars. It holds how they are made, and what is thrown at them.
 * Its `preset` is `spiral` by default. It may also have any of the properties as a key.
 */
export interface SceneDocument extends Properties, DocumentBrief {
  /** The scene that it is for. It may be left out. */
  scene?: "galaxy";
  /** Chooses the layout of the preset. The default is 0. */
  seed?: number;
  /** The point in the middle, the magnification and the degrees of tilt. At a `zoom` of 1 the preset fills the stage. */
  view?: { x?: number; y?: number; zoom?: number; tilt?: number };
  /** The step that it opens at. The default is 0. */
  step?: number;
  /** Up to 100,000 bodies that join the stars. */
  bodies?: DocumentBody[];
}

/** A body in a document. */
export interface DocumentBody extends Form {
  /** Its mass, which is required. The spiral weighs 241. */
  mass: number;
  /** Its place and its velocity. By default it is at rest in the origin. */
  x?: number;
  y?: number;
  vx?: number;
  vy?: number;
  /** The step after which it joins. That may be later than the step that the document opens at. */
  step?: number;
  /** Gives it [substeps](../methods/galaxy.md#heavy-bodies), even among bodies that are as heavy. */
  thrown?: boolean;
}

/** What kind of thing is added by `spawn` or by a document. */
export interface Form {
  /** A black hole pulls as a body does, and is drawn dark. A galaxy is as large as its mass calls for. The default is `"body"`. */
  kind?: "body" | "black-hole" | "galaxy";
  /** Which way a galaxy turns. The default is clockwise, as the presets turn. */
  spin?: "clockwise" | "anticlockwise";
  /** The stars of a galaxy as a part of `count`, from 0.01. All added galaxies together have at most 1. The default is 0.25. */
  share?: number;
}
