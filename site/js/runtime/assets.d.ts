// What the bundler's loaders turn these imports into.
declare module "*.css" {
  const text: string;
  export default text;
}

/** The build fills this in: the tag that loaded a classic script, and nothing for a module. */
declare const OWN_SCRIPT: HTMLScriptElement | null;

declare module "*.gz" {
  export default function base64(): string;
}

declare module "*.xz" {
  export default function base64(): string;
}

/** The names of the scenes, which the build fills in for the scripts of site/js/site. */
declare const SCENES: string[];
