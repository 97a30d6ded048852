import { execa } from "execa"
import { expect, test } from "vitest"
import { packageRoot } from "#setup/places"

const npmTest = (...names: string[]) =>
  execa("npm", ["test", "--", ...names], { cwd: packageRoot, all: true, reject: false })

test("a name that only begins a test's name is refused, even beside a whole one", async () => {
  const { exitCode, all } = await npmTest("contract/rates.test.ts", "contract/rat")

  expect(all).toContain("There is no test in contract/rat.")
  expect(exitCode).toBe(1)
})
