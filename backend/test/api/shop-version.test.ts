import { readFileSync } from "node:fs"
import { expect, test } from "vitest"
import { signInAsOwner } from "../support/admin"
import { apiAt } from "../support/api"
import { inDatabase } from "../support/database"
import { addSlide } from "../support/slides"

const admin = await signInAsOwner()
const folder = process.env.TEST_SHOP_FOLDER!
const backend = apiAt(readFileSync(`${folder}/.gadgethub/backend-url`, "utf8"))

const version = async () => (await backend.get("/shop-version")).version

/** The versions before, during and after a change that is then taken back. */
async function versionsAround(change: (during: () => Promise<unknown>) => Promise<unknown>) {
  // A product that an earlier test saved would change the version too.
  const due = "select from catalog_change where coalesce(due_at, now()) <= now()"
  await expect.poll(() => inDatabase(folder, due), { timeout: 120_000 }).toEqual([])
  const versions = [await version()]
  await change(async () => versions.push(await version()))
  return new Set([...versions, await version()])
}

test("a setting that is changed back doesn't bring the earlier version back", async () => {
  const versions = await versionsAround((during) => admin.withSettings({ pickup: true }, during))

  expect(versions.size).toBe(3)
})

test("nor does a slide that is added and deleted", async () => {
  const versions = await versionsAround(async (during) => {
    const { id } = await addSlide(admin)
    await during()
    await admin.delete(`/admin/carousel/${id}`)
  })

  expect(versions.size).toBe(3)
})
