import { appendFileSync, cpSync, globSync } from "node:fs"
import path from "node:path"
import { packageRoot } from "#setup/places"
import { step } from "#setup/progress"
import { fingerprint, unlessStamped } from "#setup/stamps"
import { freePort } from "../../cli/free-port.ts"
import { gadgethub, OWNER, removeFolder, scratchFolder, startShop, TEMPLATES } from "./shop.ts"

/** What a first start leaves behind. A copy's own start checks the set-up and reads the catalogue. */
const STORED = [
  "package-lock.json",
  "medusa-config.ts",
  "seed",
  "backend/cli/database",
  "backend/test/support/templates.ts",
  "src/migration-scripts",
  "src/modules/*/migrations",
  "src/workflows/*/{set-up*,load-demo}.ts",
]

async function make(cwd: string) {
  const data = path.join(cwd, ".gadgethub")
  const first = gadgethub(["start"], { cwd, env: { PORT: String(await freePort()) } })
  await first.prints("Starting the backend…")
  await first.stop()
  // Tests kill processes, but never the machine, so nothing has to reach the disk.
  appendFileSync(path.join(data, "postgres/data/postgresql.conf"), "fsync = off\n")
  cpSync(data, TEMPLATES.blank, { recursive: true })

  await (await startShop({ cwd, env: OWNER })).stop()
  cpSync(data, TEMPLATES.demo, { recursive: true })
}

export function makeTemplates() {
  const version = fingerprint(globSync(STORED, { cwd: packageRoot }).sort())
  return unlessStamped(`${TEMPLATES.demo}.stamp`, version, () =>
    step("Making the shops that tests copy", () => {
      Object.values(TEMPLATES).forEach(removeFolder)
      const cwd = scratchFolder()
      return make(cwd).finally(() => removeFolder(cwd))
    }),
  )
}
