/** Names each entry's index for a shader: `defines("PART", ["body"])` gives PART_BODY = 0. */
export function defines(prefix: string, names: readonly string[]): string {
  return names.map((name, index) => `#define ${prefix}_${name.toUpperCase()} ${index}\n`).join("");
}
