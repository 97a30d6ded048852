import { chmodSync, chownSync, mkdirSync } from "node:fs"
import path from "node:path"
import { execa } from "execa"
import { expect, onTestFinished, test } from "vitest"
import { packageRoot } from "#setup/places"
import { signInAsOwner } from "../support/admin"
import { checkout, line } from "../support/orders"
import { OWNER, removeFolder, scratchFolder, startShop } from "../support/shop"

const NOBODY = 65534

test("the tarball, installed elsewhere, starts an empty shop for an ordinary user", async () => {
  const folder = scratchFolder()
  onTestFinished(() => removeFolder(folder))
  chmodSync(folder, 0o755)
  const packed = await execa({ cwd: packageRoot })`npm pack --json --pack-destination ${folder}`
  const tarball = path.join(folder, JSON.parse(packed.stdout)[0].filename)
  await execa`npm install --prefix ${folder} --prefer-offline --no-audit --no-fund ${tarball}`

  // Under root, the shop runs as a user who can write to nothing but this home.
  const uid = process.getuid!() === 0 ? NOBODY : undefined
  const home = path.join(folder, "home")
  mkdirSync(home)
  if (uid) chownSync(home, uid, uid)
  const shop = await startShop({
    command: [path.join(folder, "node_modules/.bin/gadgethub")],
    args: ["start", "--no-demo"],
    cwd: home,
    env: { ...OWNER, ...(uid && { HOME: home, XDG_CACHE_HOME: undefined }) },
    uid,
  })
  onTestFinished(async () => void (await shop.stop()))

  const admin = await signInAsOwner(shop.url, OWNER.ADMIN_EMAIL, OWNER.ADMIN_PASSWORD)
  expect((await admin.store.get("/store/catalog")).count).toBe(0)
  expect((await admin.store.get("/store/shop")).shop).toMatchObject({
    demo: false,
    contacts: { whatsapp: null },
  })
  const product = await admin.createProduct({ price: 5000 })
  await expect.poll(() => admin.store.get("/")).toContain(product.title)
  expect((await checkout(admin.store, [line(product.variants[0])])).body.order.total).toBe(5250)
  expect(await admin.store.get("/app")).toContain('<div id="medusa">')
})
