import { copyFile, mkdir, readdir, rename, stat } from "node:fs/promises"
import path from "node:path"
import type { Environment } from "#contract/environment"
import { PUBLIC_FILES_PATH } from "#contract/pictures"
import type { DataFolder } from "../data-folder"
import { bucketUploads } from "./bucket"

/** Where a shop keeps its pictures. */
export interface Uploads {
  /** What their addresses begin with. */
  url: string
  /** Each one's size, by its name. */
  list(): Promise<Map<string, number>>
  /** Does nothing if the picture has been deleted meanwhile. */
  get(name: string, to: string): Promise<void>
  put(name: string, from: string): Promise<void>
}

export function uploadsOf(environment: Environment, folder: DataFolder): Uploads {
  return environment.S3_BUCKET ? bucketUploads(environment) : folderUploads(folder.file("uploads"))
}

function unlessGone(error: NodeJS.ErrnoException): undefined {
  if (error.code !== "ENOENT") throw error
}

const DRAFT = ".unfinished"

function folderUploads(folder: string): Uploads {
  return {
    url: PUBLIC_FILES_PATH,
    async list() {
      const sizes = new Map<string, number>()
      for (const name of (await readdir(folder).catch(unlessGone)) ?? []) {
        const file = await stat(path.join(folder, name)).catch(unlessGone)
        if (file?.isFile() && name !== DRAFT) sizes.set(name, file.size)
      }
      return sizes
    },
    get: (name, to) => copyFile(path.join(folder, name), to).catch(unlessGone),
    async put(name, from) {
      await mkdir(folder, { recursive: true })
      // The shop that is there may show a picture of this name, and must not be left half of it.
      const draft = path.join(folder, DRAFT)
      await copyFile(from, draft)
      await rename(draft, path.join(folder, name))
    },
  }
}
