/** A place on the field, in pixels from its top left. */
export interface Point {
  x: number;
  y: number;
}

/** How a flight ends: the dot touched the target or a wall, went 100 px past an edge, or was still flying after 15 s. */
export type Outcome = "target" | "wall" | "lost" | "timeout";

/** A well on the field. */
export interface Well extends Point {
  id: string;
  mass: number;
  effectRadius: number;
  createdTime: number;
}

/** The dot, with its trail. */
export interface Particle extends Point {
  vx: number;
  vy: number;
  radius: number;
  isLaunched: boolean;
  trailPoints: (Point & { time: number })[];
}

/** One spark of an effect. */
export interface Spark extends Point {
  vx: number;
  vy: number;
  radius: number;
  createdTime: number;
  lifetime: number;
  color: string;
}

/** A level. In a document, only `targetPosition` is required. */
export interface AnyLevel {
  /** The number of a stock level. Alone in a document, it names that level. A level that is written out earns stock stars only if nothing in it was changed. */
  levelNumber?: number;
  /** The day whose daily level it is, such as `"2027-03-14"`. Alone in a document, it names that level. */
  day?: string;
  /** Its title, in the reader's language. */
  title?: string;
  /** The id under which the player keeps it, if they made it. */
  own?: number;
  /** The middle of the target. It lies on the field, outside every wall and clear of the dot's start. */
  targetPosition: Point;
  /** The radius of the target, which is always 32. */
  hitboxRadius: number;
  /** The number of wells that earns three stars. By default it is the number in `solution`, or else all of them. */
  par: number;
  /** Up to 32 walls, each at least partly on the field and clear of the start. To close an edge, run a wall 100 px past it. */
  walls: (Point & { width: number; height: number })[];
  /** One to three of the masses 0.5, 1 and 2, in the order in which they are handed out. The default is `[1, 1, 1]`. */
  wellMasses: number[];
  /** How hard a stock level is. */
  difficulty?: "Tutorial" | "Intermediate" | "Expert";
}

/** A stock level. */
export type Level = AnyLevel & Required<Pick<AnyLevel, "levelNumber" | "difficulty">>;

/** What `changeLevel` can set. */
export interface LevelChanges
  extends Partial<Pick<AnyLevel, "targetPosition" | "walls" | "wellMasses">> {
  /** One text, or one for each language, of up to 60 characters. */
  title?: string | Record<string, string>;
}

/**
 * A document of Dots is a level. Without a level in it, it is the level select. Besides the codes of
 * all documents, a refusal can be `dots-buried` for a target inside a wall, `dots-start`, `dots-mass`,
 * `dots-empty`, `dots-par`, `dots-wells`, `dots-solution`, `dots-day` or `dots-hitbox`.
 */
export interface SceneDocument extends Partial<Omit<AnyLevel, "own" | "title">> {
  /** The scene that it is for, and the version of the format. Both may be left out. */
  scene?: "dots";
  version?: number;
  /** One text, or one for each language, of up to 60 characters. */
  title?: LevelChanges["title"];
  /** Wells that win, for hints. One has a `mass` if that differs from its place in `wellMasses`. By default the solver finds them. They are never shared. */
  solution?: (Point & { mass?: number })[];
  /** The wells on the field, in the order of `wellMasses`, with `null` for one that is in hand. */
  wells?: (Point | null)[];
}

/** The size of the field, the start, the masses and the limits, which hold for every level. */
export interface Rules {
  width: number;
  height: number;
  start: Point;
  masses: number[];
  maxWells: number;
  maxWalls: number;
  maxStars: number;
  maxTitle: number;
  missesBeforeHint: number;
}

/** What the solver has found. */
export interface Verdict {
  /** Whether it is still looking for a win, or for a better one. */
  searching: boolean;
  /** The number of wells in the best win, or `null` when none has been found. */
  wells: number | null;
  /** Whether that win survives a slip of the hand. */
  robust: boolean;
}

/** The state of the game, without the dot and the sparks. */
export interface GameStatus {
  /** What the player is doing. */
  mode: "select" | "playing" | "complete" | "editing";
  /** The number of the level. It is `null` at the level select, and in a daily or custom level. */
  currentLevel: number | null;
  /** The wells on the field. */
  wells: Well[];
  /** The attempts, the flights that were begun, and those that missed. A reset is an attempt too, but no launch. */
  attempts: number;
  launches: number;
  misses: number;
  /** The best result on each stock level, from 0 to 3, by its number. */
  starsEarned: Record<number, number>;
  /** Whether the sound is off. */
  audioMuted: boolean;
  /** Whether the dot is on its way. */
  flying: boolean;
  /** How the current attempt ended, if it has. */
  outcome: Outcome | null;
  /** The stars that the current attempt earned, once it is won. */
  rating: number | null;
  /** The masses of the wells that are still in hand, with the next one first. */
  spareMasses: number[];
  /** Whether a hint is on offer, how many are shown, and how many are left. */
  hintOffered: boolean;
  hintsShown: number;
  hintsLeft: number;
  /** Whether the current attempt's win finishes the game. */
  ending: boolean;
  /** The name of the line of advice that fits the moment. */
  advice: string | null;
  /** What the solver has found. */
  verdict: Verdict;
}

/** The whole state of the game. */
export interface GameState extends GameStatus {
  /** The dot. It is `null` before a launch and after a miss. */
  particle: Particle | null;
  /** The sparks that are in the air. */
  sparks: Spark[];
}
