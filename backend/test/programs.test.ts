import { writeFileSync } from "node:fs"
import path from "node:path"
import { execa } from "execa"
import { expect, onTestFinished, test } from "vitest"
import { packageRoot } from "#setup/places"
import { NODE } from "#setup/program-table"
import { removeFolder, scratchFolder } from "./support/shop"

/** Fetches nothing. It runs in a process of its own, since the set-up takes over a process's signals. */
async function provided(program: string, folders: string[] = []) {
  const script = `
    import { postgres } from "#setup/program-table"
    import { provide } from "#setup/programs"
    const program = { ...${program}, folders: ${JSON.stringify(folders)}, conda: undefined }
    console.log(await provide(program).catch(({ message }) => message))`
  return (await execa({ cwd: packageRoot })`node --input-type=module -e ${script}`).stdout
}

test("Node suits from 22.22 on", () => {
  const versions = ["20.30", "22.21", "22.22", "24.0"].map((text) => text.split(".").map(Number))
  expect(versions.map(NODE.suits)).toEqual([false, false, true, true])
})

test("of a machine's PostgreSQLs, a cluster gets the major version that made it", async () => {
  const folders = ["98.1", "97.4"].map((version) => {
    const folder = scratchFolder()
    onTestFinished(() => removeFolder(folder))
    const script = `#!/bin/sh\necho "initdb (PostgreSQL) ${version}"`
    writeFileSync(path.join(folder, "initdb"), script, { mode: 0o755 })
    return folder
  })

  expect(await provided("postgres(97)", folders)).toBe(path.join(folders[1], "initdb"))
})

test("without a program or a way to fetch it, the failure says what to install", async () => {
  expect(await provided("postgres(97)")).toContain(
    "PostgreSQL 97 is needed and could not be fetched.",
  )
})
