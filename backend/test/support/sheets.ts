import { signInAsOwner, type Admin } from "./admin"
import { eventually } from "./api"
import { folderWithShop, OWNER, removeFolder, startShop, TEMPLATES } from "./shop"

const SHEETS = "/admin/price-sheets"

/** A text is a CSV file. Anything else is a field of the upload, such as `markup`. */
type Upload = { name?: string } & Record<string, unknown>

export function priceSheets(admin: Admin) {
  function upload(content: string | Uint8Array, { name = "rates.csv", ...fields }: Upload = {}) {
    const form = new FormData()
    form.set("file", new Blob([content]), name)
    for (const [field, value] of Object.entries(fields)) {
      form.set(field, typeof value === "string" ? value : JSON.stringify(value))
    }
    return admin.send("POST", SHEETS, form)
  }

  async function preview(content: string | Uint8Array, fields?: Upload) {
    const { status, body } = await upload(content, fields)
    if (status !== 200) throw new Error(`The sheet was refused: ${status} ${body.message}`)
    return body.sheet
  }

  const read = async ({ id }) => (await admin.get(`${SHEETS}/${id}`)).sheet

  async function ended(sheet) {
    const hasEnded = async () => (await read(sheet)).status !== "running"
    await eventually("the sheet has ended", hasEnded, 300_000)
    return read(sheet)
  }

  const run = (task: string) => async (sheet, body?) =>
    ended((await admin.post(`${SHEETS}/${sheet.id}/${task}`, body)).sheet)

  return {
    upload,
    preview,
    read,
    ended,
    apply: run("apply"),
    undo: run("undo"),
    paste: (text: string, fields?: Upload) => preview(text, { name: "pasted.txt", ...fields }),
    import: async (content, fields?: Upload) => run("apply")(await preview(content, fields)),
    revise: async ({ id }, revision) => (await admin.post(`${SHEETS}/${id}`, revision)).sheet,
    export: (format: string) => admin.get(`${SHEETS}/export?format=${format}`),
    /** The lines of the table of prices, for the products whose names have these words. */
    lines: async (q = "") =>
      (await admin.get(`${SHEETS}/prices?${new URLSearchParams({ q, limit: "100" })}`)).lines,
  }
}

/** What a row does, and to what: `update Galaxy A06 4GB / 64GB 24000`. */
export function told({ action, title, choice, price }) {
  return [action, title, choice, price].filter(Boolean).join(" ")
}

/** A shop of the test's own, with no products. */
export async function emptyShop(settings = {}) {
  const cwd = folderWithShop(TEMPLATES.blank)
  const start = (PORT?: string) =>
    startShop({ cwd, env: { ...OWNER, ...settings, PORT }, args: ["start", "--no-demo"] })
  let shop = await start()
  const admin = await signInAsOwner(shop.url, OWNER.ADMIN_EMAIL, OWNER.ADMIN_PASSWORD)
  return {
    cwd,
    admin,
    sheets: priceSheets(admin),
    async killAndStart() {
      await shop.stop("SIGKILL")
      shop = await start(shop.port)
    },
    async remove() {
      await shop.stop()
      removeFolder(cwd)
    },
  }
}
