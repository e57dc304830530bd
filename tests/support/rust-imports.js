// Which Rust file takes names from which, with re-exports followed to where a name is defined.

/** Each path in a `use` tree, such as `a::{b, c::{self, d}}`, as a list of names. */
function paths(tree) {
  const inner = /([\w:]*)\{([^{}]*)\}/;
  let flat = tree.replace(/\s+as\s+\w+|\s/g, "");
  while (inner.test(flat))
    flat = flat.replace(inner, (_, stem, list) =>
      list
        .split(",")
        .filter(Boolean)
        .map((leaf) => stem + leaf)
        .join(","),
    );
  return flat.split(",").map((path) => path.split("::").filter((name) => name !== "self"));
}

/** From `[path, text]` pairs to a map of each path to the set of paths that it imports. */
export function rustImports(files) {
  const moduleOf = (path) => path.replace(/(\/mod|^lib)?\.rs$/, "");
  const modules = new Map(files.map(([path, text]) => [moduleOf(path), { path, text }]));
  const child = (module, name) => (module ? `${module}/${name}` : name);
  const uses = (text, kind) => [...text.matchAll(kind)].flatMap(([, tree]) => paths(tree));
  const ANY_USE = /\buse ([^$;]+);/g;

  /** The module that defines what `names` stands for in `module`; none for another crate's. */
  function resolve(module, [name, ...rest], isInside = false) {
    if (name === undefined) return module;
    if (name === "crate") return resolve("", rest, true);
    if (name === "super") return resolve(module.replace(/\/?\w+$/, ""), rest, true);
    if (modules.has(child(module, name))) return resolve(child(module, name), rest, true);
    if (!isInside) return undefined;
    const source = uses(modules.get(module)?.text ?? "", ANY_USE).find(
      (path) => path.at(-1) === name,
    );
    return source ? resolve(module, [...source, ...rest]) : module;
  }

  return new Map(
    [...modules].map(([module, { path, text }]) => {
      const inline =
        text.replace(/\b(pub(\(\w+\))? )?use [^;]+;/g, "").match(/(?<![\w:$])[a-z_]\w*(::\w+)+/g) ??
        [];
      const named = [
        ...uses(text, /^\s*use ([^;]+);/gm),
        ...inline.map((path) => path.split("::")),
      ];
      const targets = named.map((names) => modules.get(resolve(module, names))?.path);
      return [path, new Set(targets.filter((target) => target && target !== path))];
    }),
  );
}
