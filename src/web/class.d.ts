/** A canvas to draw on, or `null` to run without drawing. The class sets the canvas's `width` and `height`, and its CSS size is yours to set. */
export type Surface = HTMLCanvasElement | OffscreenCanvas | null;

/** The options that the constructor of every scene takes. */
export interface CommonOptions {
  /** The size in CSS pixels, from 1 to 100,000. By default it is the canvas's, or 1100 × 620 without a canvas. */
  width?: number;
  height?: number;
  /** The device pixels to a CSS pixel. The default is 1. It is lowered where the canvas would pass 16 million pixels. */
  pixelRatio?: number;
  /** A whole number from 0 to 4294967295, from which every layout follows. By default it is random. */
  seed?: number;
}

/** How the Toy or the Galaxy sits on its stage. */
export interface Framing {
  /** Where its middle is, as parts of the width and the height. The default is 0.5, or 0.75 across in a wide backdrop. */
  x?: number;
  y?: number;
  /** The magnification, from 0.1 to 20. The default is 1. */
  zoom?: number;
  /** Whether it fills a banner and never runs down. */
  backdrop?: boolean;
}

/** Something that happened. Each scene's reference lists the types and their fields under Events. */
export interface SceneEvent {
  type: string;
  // biome-ignore lint/suspicious/noExplicitAny: released programs read any field without a cast.
  [field: string]: any;
}
