import { chmodSync, chownSync, mkdirSync, readdirSync } from "node:fs"
import path from "node:path"
import { execa } from "execa"
import { expect, onTestFinished, test } from "vitest"
import { packageRoot } from "#setup/places"
import { signInAsOwner } from "../support/admin"
import { checkout, line } from "../support/orders"
import { OWNER, removeFolder, scratchFolder, startShop } from "../support/shop"

const NOBODY = 65534

async function filesOfTarball() {
  const { stdout } = await execa({ cwd: packageRoot })`npm pack --dry-run --json`
  return JSON.parse(stdout)[0].files.map((file) => file.path)
}

/** Vite names a file by its contents, which hold the folder that it was built in. */
const withoutHashes = (files: string[]) => files.filter((file) => !file.includes("/assets/")).sort()

/** A repository of the files as they are now, committed or not. */
async function gitAddress(folder: string) {
  const git = execa({ cwd: packageRoot, env: { GIT_DIR: `${folder}/shop.git` } })
  await git`git init --bare`
  await git`git --work-tree . add --all`
  await git`git --work-tree . -c user.name=Test -c user.email=test@example.com commit -m Test`
  return `git+file://${folder}/shop.git`
}

test(
  "installed from a git address, it has the tarball's files, and takes an order for an ordinary user",
  { timeout: 1_200_000 },
  async () => {
    const folder = scratchFolder()
    onTestFinished(() => removeFolder(folder))
    chmodSync(folder, 0o755)
    const from = await gitAddress(folder)
    await execa({
      cwd: folder,
    })`npm install --prefix . --prefer-offline --no-audit --no-fund ${from}`

    // npm installs a git address by packing it, so a tarball with the same files works as well.
    const installed = path.join(folder, "node_modules/gadgethub")
    const files = readdirSync(installed, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => path.relative(installed, path.join(parentPath, name)))
      .filter((file) => !file.startsWith("node_modules/"))
    expect(withoutHashes(files)).toEqual(withoutHashes(await filesOfTarball()))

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
  },
)
