import { logFault } from "#contract/log"
import { LRUCache } from "lru-cache"
import { hash } from "node:crypto"
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises"
import path from "node:path"
import { createSingleFlight } from "../single-flight"

type DiskCache = (key: string, make: () => Promise<Buffer>) => Promise<Buffer>

/** The least that a file takes on disk. */
const BLOCK_BYTES = 4096

/** Files that outlast a restart. Past `maxBytes`, the least recently used are deleted. */
export async function openDiskCache(folder: string, maxBytes: number): Promise<DiskCache> {
  const share = createSingleFlight<Buffer>()
  const sizes = new LRUCache<string, number>({
    maxSize: maxBytes,
    sizeCalculation: (size): number => Math.max(size, BLOCK_BYTES),
    noDisposeOnSet: true,
    dispose: (_, file): void => void rm(file, { force: true }).catch(logFault),
  })

  await mkdir(folder, { recursive: true })
  for (const name of await readdir(folder)) {
    const file = path.join(folder, name)
    const found = await stat(file).catch(() => null)
    if (found) sizes.set(file, found.size)
  }

  async function keep(file: string, content: Buffer): Promise<void> {
    // Renamed into place, so that a crash can't leave half a picture under a good name.
    const partial = `${file}.${process.pid}`
    await mkdir(folder, { recursive: true })
    await writeFile(partial, content)
    await rename(partial, file)
    sizes.set(file, content.length)
  }

  return (key, make) =>
    share(key, async () => {
      const file = path.join(folder, hash("sha256", key))
      const kept = sizes.get(file) && (await readFile(file).catch(() => null))
      if (kept) return kept
      const content = await make()
      // A full disk costs speed, not the picture.
      await keep(file, content).catch(logFault)
      return content
    })
}
