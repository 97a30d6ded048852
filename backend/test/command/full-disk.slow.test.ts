import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  rmSync,
  statfsSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs"
import path from "node:path"
import { afterAll, expect, onTestFinished, test } from "vitest"
import { freePort } from "../../cli/free-port"
import { signedIn } from "../support/accounts"
import { signInAsOwner } from "../support/admin"
import { ownMachine } from "../support/machine"
import { checkout, line } from "../support/orders"
import {
  COMMAND,
  gadgethub,
  lastLine,
  OWNER,
  removeFolder,
  scratchFolder,
  startShop,
  TEMPLATES,
} from "../support/shop"

const cwd = scratchFolder()
const disk = `${cwd}/.gadgethub`
const machine = await ownMachine(`mkdir ${disk}; mount -t tmpfs -o size=400m small ${disk}`, {
  online: true,
})
const data = machine.file(disk)
cpSync(TEMPLATES.demo, data, { recursive: true })
afterAll(async () => {
  await machine.stop()
  removeFolder(cwd)
})

const launch = { cwd, command: [...machine.inside(cwd), ...COMMAND] }

function fillDisk() {
  const { bavail, bsize } = statfsSync(data)
  expect(() => appendFileSync(`${data}/filler`, Buffer.alloc(bavail * bsize + 1e6))).toThrow(
    "ENOSPC",
  )
}

async function open() {
  const shop = await startShop(launch)
  onTestFinished(async () => void (await shop.stop()))
  return shop
}

test("a start removes old exports, letters and unfinished backups, and a long log", async () => {
  const ages = {
    "private/old.csv": 8,
    "private/young.csv": 6,
    "mail/old.eml": 31,
    "mail/young.eml": 29,
    "backups/unfinished-old": 2,
    "backups/a file of the owner's": 99,
  }
  for (const [name, days] of Object.entries(ages)) {
    const then = new Date(Date.now() - days * 86_400_000)
    mkdirSync(path.dirname(`${data}/${name}`), { recursive: true })
    writeFileSync(`${data}/${name}`, "")
    utimesSync(`${data}/${name}`, then, then)
  }
  const starting = gadgethub(["start"], { ...launch, env: { PORT: String(await freePort()) } })
  onTestFinished(async () => void (await starting.stop()))
  await starting.prints("Starting the backend…")
  appendFileSync(`${data}/postgres/log`, Buffer.alloc(11e6))

  await expect
    .poll(() => Object.keys(ages).filter((name) => !existsSync(`${data}/${name}`)), {
      timeout: 90_000,
    })
    .toEqual(["private/old.csv", "mail/old.eml", "backups/unfinished-old"])
  expect(statSync(`${data}/postgres/log`).size).toBeLessThan(1e6)
})

test("a full disk is warned of and named, and the shop goes on when there is room", async () => {
  const shop = await open()
  const admin = await signInAsOwner(shop.url)
  const { variants } = await admin.createProduct()
  const order = () => checkout(admin.store, [line(variants[0])])
  expect((await admin.get("/admin/backups")).disk.state).toBe("low")

  fillDisk()

  for (const { status, body } of [await admin.store.send("GET", "/health"), await order()]) {
    expect([status, body.message]).toEqual([503, expect.stringContaining("its disk is full")])
  }
  expect((await admin.send("POST", "/admin/backups")).body.message).toMatch(/disk has 0 MB free/)
  expect((await admin.get("/admin/backups")).disk.state).toBe("full")
  expect((await admin.store.send("GET", "/")).status).toBe(200)
  expect(lastLine(await gadgethub(["backup", "running.tar.gz"], launch).ended)).toMatch(/^0 Wrote/)

  rmSync(`${data}/filler`)

  await expect.poll(async () => (await order()).status, { timeout: 90_000 }).toBe(200)
})

test("a shop that was stopped on a full disk is backed up to another, and starts", async () => {
  fillDisk()

  expect(lastLine(await gadgethub(["backup", "stopped.tar.gz"], launch).ended)).toMatch(/^0 Wrote/)

  expect(readdirSync(cwd).sort()).toEqual([".gadgethub", "running.tar.gz", "stopped.tar.gz"])
  const { store } = await signInAsOwner((await open()).url)
  const owner = await signedIn(store, { email: OWNER.ADMIN_EMAIL, password: OWNER.ADMIN_PASSWORD })
  expect((await owner.get("/admin/backups")).disk.state).toBe("full")
})
