// Writes docs/reference from the package's types, whose comments are those of the source.
import { readdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { API } from "typescript/sync";

/**
 * A class, an interface or another type.
 * @typedef {{ name: string, about: string, definition: string, isClass: boolean, members: Member[] }} Declaration
 * @typedef {{ name: string, about: string, signature: string }} Member
 */

const SCENES = readdirSync("site/js/scenes");
const NOTICE =
  "<!-- Made by ./build.sh reference. Change the comments in the source, not this file. -->";
/** What wasm-bindgen and the build declare for their own use. */
const INTERNAL = /^(InitInput|InitOutput|SyncInitInput|PropertyTables|Listen|\[Symbol\.dispose\])$/;
/** wasm-bindgen writes this member, without a comment. */
const FREE = "Releases the object's memory. Any later use of it throws.";

/** @param {string} name */
const capitalised = (name) => name[0].toUpperCase() + name.slice(1);
/** @param {string} code */
const onOneLine = (code) => code.replace(/\s+/g, " ").replace(/^export |;$/g, "");

/** @param {any} node */
const commentOf = (node) =>
  (node.jsDoc?.at(-1).comment ?? [])
    .map((part) => part.text)
    .join("")
    .trim();

/**
 * @param {any} node
 * @returns {Member}
 */
function member(node) {
  const name = node.name?.getText().replaceAll('"', "") ?? node.getText().match(/^\w+|\[.*?\]/)[0];
  const about = name === "free" ? FREE : commentOf(node);
  return { name, about, signature: onOneLine(node.getText()) };
}

/**
 * A setter has the entry of its getter.
 * @param {Member} member
 */
const isShown = ({ name, signature }) => !INTERNAL.test(name) && !signature.startsWith("set ");

/**
 * What these files declare. A class leaves out the accessors that are added to it, which `Properties` lists.
 * @param {string[]} files
 * @returns {Declaration[]}
 */
export function declarationsIn(...files) {
  const api = new API({ cwd: process.cwd() });
  const paths = files.map((file) => resolve(file));
  const program = api.createProgram(paths, { noLib: true, noResolve: true });
  const declarations = paths
    .flatMap((path) => [...program.getSourceFile(path).statements])
    .filter((node) => /^export (class|interface|type \w)/.test(node.getText()))
    .map((node) => ({
      name: node.name.text,
      about: commentOf(node),
      definition: onOneLine((node.members ? node.heritageClauses?.[0] : node)?.getText() ?? ""),
      isClass: node.getText().startsWith("export class"),
      members: (node.members ?? []).map(member).filter(isShown),
    }));
  api.close();
  return declarations.filter(
    ({ name }, index) =>
      !INTERNAL.test(name) && declarations.findIndex((other) => other.name === name) === index,
  );
}

/** @param {string} scene */
export const declarationsOf = (scene) =>
  declarationsIn(`site/pkg/wasm/${scene}.d.ts`, `site/js/scenes/${scene}/public-types.ts`);

/**
 * Links to the types that a piece of code names.
 * @type {(code: string, pages: Map<string, string>) => string}
 */
function seeAlso(code, pages) {
  const names = [...new Set(code.match(/\b[A-Z]\w+/g))].filter((name) => pages.has(name));
  const links = names.map((name) => `[\`${name}\`](${pages.get(name)}#${name.toLowerCase()})`);
  return links.length ? ` See ${links.join(", ")}.` : "";
}

/** @type {(member: Member, pages: Map<string, string>, where?: string) => string} */
const memberEntry = ({ name, about, signature }, pages, where = "") =>
  `### ${name}\n\n\`${signature}\`${seeAlso(signature, pages)}\n\n${about}${where}`;

/**
 * A key without a comment shares the entry of the one before it, as `y` does with `x`.
 * @type {(members: Member[], pages: Map<string, string>) => string}
 */
function keyEntries(members, pages) {
  /** @type {Member[][]} */
  const groups = [];
  for (const key of members) {
    if (key.about || !groups.length) groups.push([]);
    groups.at(-1).push(key);
  }
  const entry = (/** @type {Member[]} */ keys) => {
    const code = keys.map(({ signature }) => `\`${signature}\``).join(", ");
    return `- ${code}  \n  ${keys[0].about.replace(/\s+/g, " ")}${seeAlso(code, pages)}`.trimEnd();
  };
  return groups.map(entry).join("\n");
}

/** @type {(declaration: Declaration, pages: Map<string, string>, where?: string) => string} */
function typeEntry({ name, about, definition, members }, pages, where = "") {
  const code =
    definition && `\`${definition}\`${seeAlso(definition.replace(`type ${name}`, ""), pages)}`;
  return [`### ${name}`, about + where, code, keyEntries(members, pages)]
    .filter(Boolean)
    .join("\n\n");
}

/** @type {(a: { name: string }, b: { name: string }) => number} */
const byName = (a, b) =>
  Number(b.name === "constructor") - Number(a.name === "constructor") ||
  a.name.localeCompare(b.name, "en");

/** @type {(title: string, ...parts: string[]) => string} */
const page = (title, ...parts) =>
  `${[NOTICE, `# ${title}`, ...parts].filter(Boolean).join("\n\n")}\n`;

/**
 * The items that several scenes have, word for word, each with a sentence that names those scenes.
 * @template {{ name: string }} Item
 * @param {Item[][]} lists One for each scene.
 */
function shared(lists) {
  const texts = lists.map((list) => list.map((item) => JSON.stringify(item)));
  const items = [...new Set(texts.flat())].flatMap((text) => {
    const owners = SCENES.filter((_, scene) => texts[scene].includes(text)).map(capitalised);
    const where = `\n\nOnly in ${new Intl.ListFormat("en-GB").format(owners)}.`;
    /** @type {Item} */
    const item = JSON.parse(text);
    return owners.length > 1
      ? [{ item, text, where: owners.length < SCENES.length ? where : "" }]
      : [];
  });
  const has = (/** @type {Item} */ item) => items.some(({ text }) => text === JSON.stringify(item));
  return { has, entries: items.sort((a, b) => byName(a.item, b.item)) };
}

/** The text of each page of the reference, by its file's name. */
export function reference() {
  const ofElement = declarationsIn("site/js/runtime/public-types.ts");
  const ofScenes = SCENES.map(declarationsOf);
  const classes = ofScenes.map((list) => list.find(({ isClass }) => isClass));
  const types = ofScenes.map((list) => list.filter(({ isClass }) => !isClass).sort(byName));
  const [commonMembers, commonTypes] = [
    shared(classes.map(({ members }) => members)),
    shared(types),
  ];
  const common = new Map([
    ...ofElement.map(({ name }) => [name, "element.md"]),
    ...commonTypes.entries.map(({ item }) => [item.name, "common.md"]),
  ]);

  const scenePages = SCENES.map((scene, index) => {
    const { about, members } = classes[index];
    const own = types[index].filter((type) => !commonTypes.has(type));
    const pages = new Map([...common, ...own.map(({ name }) => [name, ""])]);
    const inherited = members.filter(commonMembers.has).sort(byName);
    const links = inherited.map(({ name }) => `[\`${name}\`](common.md#${name.toLowerCase()})`);
    const text = page(
      `${capitalised(scene)} reference`,
      about,
      "Here are the [members](#members) of its class, the [keys of its documents](#scenedocument), " +
        "and the [attributes](#attributes) and [events](#events) that it adds to [the element](element.md).",
      "## Members",
      `It shares these with other scenes: ${links.join(", ")}.`,
      ...members
        .filter((one) => !commonMembers.has(one))
        .sort(byName)
        .map((one) => memberEntry(one, pages)),
      "## Types",
      ...own.map((type) => typeEntry(type, pages)),
    );
    return [`${scene}.md`, text];
  });

  return Object.fromEntries([
    [
      "element.md",
      page("Element reference", ...ofElement.map((type) => typeEntry(type, common).slice(1))),
    ],
    [
      "common.md",
      page(
        "What the scenes' classes share",
        "## Members",
        ...commonMembers.entries.map(({ item, where }) => memberEntry(item, common, where)),
        "## Types",
        ...commonTypes.entries.map(({ item, where }) => typeEntry(item, common, where)),
      ),
    ],
    ...scenePages,
  ]);
}

if (process.argv[1] === import.meta.filename)
  for (const [name, text] of Object.entries(reference()))
    writeFileSync(`docs/reference/${name}`, text);
