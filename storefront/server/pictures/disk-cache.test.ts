import { mkdtemp, readdir, rm } from "node:fs/promises"
import { tmpdir } from "node:os"
import path from "node:path"
import { expect, onTestFinished, test, vi } from "vitest"
import { openDiskCache } from "./disk-cache"

async function temporaryFolder() {
  const folder = await mkdtemp(path.join(tmpdir(), "pictures-"))
  onTestFinished(() => rm(folder, { recursive: true, force: true }))
  return folder
}

const resizer = () => vi.fn(() => Promise.resolve(Buffer.alloc(10_000)))

test("a picture is made once, for a hundred requests and across a restart", async () => {
  const folder = await temporaryFolder()
  const make = resizer()
  const cached = await openDiskCache(folder, 25_000)
  await Promise.all(Array.from({ length: 100 }, () => cached("a", make)))
  const reopened = await openDiskCache(folder, 25_000)
  expect(await reopened("a", make)).toHaveLength(10_000)
  expect(make).toHaveBeenCalledOnce()
})

test("the folder stays within its size", async () => {
  const folder = await temporaryFolder()
  const cached = await openDiskCache(folder, 25_000)
  for (const key of "abcdef") await cached(key, resizer())
  await expect.poll(() => readdir(folder)).toHaveLength(2)
})

test("the folder may be deleted while the shop runs", async () => {
  const folder = await temporaryFolder()
  const cached = await openDiskCache(folder, 25_000)
  await cached("a", resizer())
  await rm(folder, { recursive: true })
  expect(await cached("a", resizer())).toHaveLength(10_000)
  expect(await readdir(folder)).toHaveLength(1)
})
