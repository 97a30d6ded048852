import { randomBytes } from "node:crypto"
import { mkdir, rename, writeFile } from "node:fs/promises"
import path from "node:path"

/** Whole or not at all, and under a name that sorts by time. Gives that name. */
export async function putLetter(
  folder: string,
  extension: string,
  content: Parameters<typeof writeFile>[1],
): Promise<string> {
  const name = `${new Date().toISOString().replaceAll(":", "-")}-${randomBytes(3).toString("hex")}`
  const draft = path.join(folder, name)
  await mkdir(folder, { recursive: true })
  await writeFile(draft, content, { mode: 0o600, flush: true })
  await rename(draft, draft + extension)
  return name + extension
}
