// What the bundler's loaders turn these imports into.
declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.gz" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

/** The names of the scenes, which the build fills in for the scripts of site/js/site. */
declare const SCENES: string[];
