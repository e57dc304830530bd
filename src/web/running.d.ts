/** One text, or one for each language, such as `{ "nl": "Zon", "en": "Sun" }`. */
export type Words = string | Record<string, string>;

/** The keys that every [document](../documents.md) of a `Simulation` may have. */
export interface CommonDocument {
  /** The version of the format. It may be left out, and a later one than this release knows is refused. */
  version?: number;
  /** The name of the scene, of up to 200 characters. */
  title?: Words;
  /** The name of a preset or a lesson to begin with. The document's `bodies` are added to it. */
  preset?: string;
  /** The preset or lesson that the scene came from, for `presetName`. It brings no bodies. */
  basedOn?: string;
}

/** The keys with which a document speaks to its reader. Where they are left out, those of its lesson hold. */
export interface DocumentBrief extends CommonDocument {
  /** What the reader is asked, or told to watch. It stands above the stage. */
  question?: Words;
  /** The answer, which stays hidden until the reader asks for it. */
  answer?: Words;
  /** The tab that is open at first, such as `laws` or `bodies/burn`. */
  tab?: string;
  /** Whether the scene stands still at its start, until the reader plays it. */
  waits?: boolean;
}

/** The words above a scene, in the reader's language. */
export interface Wording {
  title: string;
  question: string;
  answer: string;
}

/** The words above a scene, and how its page presents it. */
export interface Brief extends Wording {
  /** The tab that is open at first, or an empty text. */
  tab: string;
  /** Whether the scene stands still at its start, until the reader plays it. */
  waits: boolean;
  /** The most characters that each of the words may have. */
  limits: Record<keyof Wording, number>;
}
