import { chmod, mkdtemp, rm } from "node:fs/promises"
import { tmpdir } from "node:os"
import path from "node:path"
import { execa } from "execa"
import { packageRoot } from "#setup/places"
import { freePort } from "../../cli/free-port"
import { timed } from "../measure"
import { launch } from "../shops/shop"
import { figure, type Row } from "../table"

/** `npm start` in a fresh clone of the last commit, until the shop serves. */
export async function start(): Promise<Row[]> {
  const cwd = await mkdtemp(path.join(tmpdir(), "gadgethub-"))
  try {
    // Where root has no user namespaces, PostgreSQL runs as another user.
    await chmod(cwd, 0o711)
    await execa("git", ["clone", packageRoot, cwd])
    const env = { PORT: String(await freePort()) }
    const rows: Row[] = []
    for (const work of ["A first `npm start`", "A second `npm start`"]) {
      const [took, shop] = await timed(() => launch(["npm", "start"], { cwd, env }))
      await shop[Symbol.asyncDispose]()
      rows.push({ work, ours: figure(took / 1000, "s") })
    }
    return rows
  } finally {
    await rm(cwd, { recursive: true, force: true })
  }
}
