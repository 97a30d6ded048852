import { readFileSync } from "node:fs"
import path from "node:path"

/** A backup that a version made in its format, and what it then reported. They never change. */
export function fixture(name: "format-1" | "format-1-orders" | "format-2") {
  const base = path.join(import.meta.dirname, "../fixtures", name)
  return { file: `${base}.tar.gz`, made: JSON.parse(readFileSync(`${base}.json`, "utf8")) }
}
