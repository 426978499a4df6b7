/** A model's URL, relative to the script that imports it: resolve it against import.meta.url. */
declare module "*.glb" {
  const url: string;
  export default url;
}

declare module "*.glsl" {
  const source: string;
  export default source;
}

/** Imported `with { type: "text" }`. */
declare module "*.svg" {
  const source: string;
  export default source;
}

/** Imported `with { type: "text" }`. */
declare module "*.html" {
  const source: string;
  export default source;
}
