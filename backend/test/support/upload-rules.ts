import { request } from "node:http"
import { createRequire } from "node:module"
import { json } from "node:stream/consumers"
import sharp from "sharp"
import { expect, test } from "vitest"
import { unique, type Admin } from "./admin"
import { cameraPhoto, formWith, HEIC, lookAt, plain } from "./pictures"

export interface Storage {
  url: string
  admin: Admin
  /** What the addresses of its files start with. */
  base: string
  /** The names of the files that it holds. */
  files: () => Promise<string[]>
}

const MB = 1024 * 1024
const PAGE = "<!doctype html><html><svg/><script>alert(1)</script>"
const photo = await cameraPhoto()
const padded = (bytes: number) => Buffer.concat([photo, Buffer.alloc(bytes - photo.length)])

/** Claims 40,000 pixels each way and holds few, so that decoding it would give another message. */
const enormous = await plain(8, 8).jpeg().toBuffer()
enormous.writeUInt32BE(40_000 * 0x10001, enormous.indexOf("ffc0", 0, "hex") + 5)

const ROUTES = [
  {
    path: "/admin/uploads",
    field: "files",
    label: "a.jpg: ",
    other: "File a.jpg is not an image.",
  },
  { path: "/admin/carousel", field: "file", label: "", other: "Please select an image file" },
  {
    path: "/store/account/avatar",
    field: "file",
    label: "",
    other: "Please select an image file.",
  },
]

/** The tests that hold wherever the files are kept. */
export function testUploads(storage: () => Storage) {
  const staff = () => {
    const { admin } = storage()
    return admin.with({ "x-publishable-api-key": admin.publishableKey })
  }
  const upload = async (...files: [string, Buffer | string][]) =>
    (await staff().post("/admin/uploads", formWith("files", ...files))).files
  const stored = (address: string) => lookAt(new URL(address, storage().url).href)

  test("a photo is stored upright, bare and under a name of ours, and is kept for an hour", async () => {
    const [{ url }] = await upload(["../my home.html", Buffer.concat([photo, Buffer.from(PAGE)])])

    expect(url.slice(0, storage().base.length)).toBe(storage().base)
    expect(url).toMatch(/\/[\w-]*picture[\w-]*\.webp$/)
    const { width, height, exif, at, headers, content } = await stored(url)
    expect([width, height, at(0.9, 0.1), at(0.1, 0.9)]).toEqual([400, 600, "red", "other"])
    expect([(await sharp(photo).metadata()).exif, exif]).toEqual([expect.any(Buffer), undefined])
    expect(content.includes("script")).toBe(false)
    expect(headers.get("content-type")).toBe("image/webp")
    expect(headers.get("cache-control")).toBe("public, max-age=3600")
    const resized = await stored(`/img?src=${encodeURIComponent(url)}&w=96`)
    expect([resized.width, resized.height]).toEqual([96, 144])
  })

  test("pictures of each format and one name stay apart, in order, within 2048 pixels", async () => {
    const clear = plain(3000, 30).ensureAlpha(0)
    const formats = ["gif", "avif", "tiff", "webp"] as const
    const others = formats.map((format, place) =>
      plain(20 + place, 20)
        .toFormat(format)
        .toBuffer(),
    )
    const contents = [await clear.png().toBuffer(), ...(await Promise.all(others)), padded(10 * MB)]

    const files = await upload(
      ...contents.map((content): [string, Buffer] => ["image.jpg", content]),
    )

    const pictures = await Promise.all(files.map(({ url }) => stored(url)))
    expect(pictures.map(({ width }) => width)).toEqual([2048, 20, 21, 22, 23, 400])
    expect(pictures[0].at(0.5, 0.5)).toBe("clear")
  })

  test.each(ROUTES)("$path judges by content, and keeps nothing that it refuses", async (route) => {
    const { path, field, label, other } = route
    const unreadable = (format: string) =>
      `${label}${format} files can't be read. Please select a JPEG or a PNG.`
    const svg = '<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"/>'
    const refusals: [Buffer | string, string][] = [
      [PAGE, other],
      ["#!/bin/sh\necho hello", other],
      ["", other],
      [svg, unreadable("SVG")],
      [`<?xml version="1.0"?>\n${svg}`, unreadable("SVG")],
      [HEIC, unreadable("HEIC")],
      ["BM".padEnd(64, "\0"), unreadable("BMP")],
      ["%PDF-1.7\n", `PDF files can't be read. ${other}`],
      [`GIF89a${PAGE}`, `${label}This image is damaged. Please select another.`],
      [photo.subarray(0, -300), `${label}This image is damaged. Please select another.`],
      [enormous, `${label}This image is too large: 40000 × 40000 pixels.`],
    ]
    const before = await storage().files()

    for (const [content, message] of refusals) {
      const answer = await staff().send("POST", path, formWith(field, ["a.jpg", content]))
      expect.soft(answer).toMatchObject({ status: 400, body: { message } })
    }

    expect(await storage().files()).toEqual(before)
  })

  test("too much, too many, or one bad file among good ones stores nothing", async () => {
    const good: [string, Buffer] = ["a.jpg", photo]
    const refusals: [string, unknown, string][] = [
      [
        "uploads",
        formWith("files", good, ["تصویر.jpg", padded(10 * MB + 1)]),
        "File تصویر.jpg is too large. Maximum size is 10MB.",
      ],
      ["uploads", formWith("files", ...Array(21).fill(good)), "Send at most 20 files"],
      ["uploads", formWith("files", good, ["b.jpg", PAGE]), "File b.jpg is not an image."],
      [
        "uploads",
        formWith("files", ["b.csv", PAGE]),
        "File b.csv must start with a row of headings",
      ],
      ["products/import", formWith("file", ["c.csv", PAGE]), "File c.csv must start with a row"],
      ["uploads", {}, "No files were uploaded"],
      [
        "carousel",
        formWith("file", ["a.jpg", padded(5 * MB + 1)]),
        "File size must be less than 5MB",
      ],
      ["carousel", formWith("picture", good), `Send one file, in the form's field "file"`],
      ["carousel", {}, "Please select an image file"],
      [
        "products/import",
        formWith("file", ["a.csv", padded(10 * MB + 1)]),
        "File a.csv is too large.",
      ],
    ]
    const before = await storage().files()

    for (const [path, form, message] of refusals) {
      const { status, body } = await staff().send("POST", `/admin/${path}`, form)
      expect.soft([status, body.message]).toEqual([400, expect.stringContaining(message)])
    }

    expect(await storage().files()).toEqual(before)
  })

  test("a form that announces a gigabyte is refused before it has been sent", async () => {
    const { token } = await staff().post("/auth/token/refresh")
    const headers = {
      authorization: `Bearer ${token}`,
      "content-type": "multipart/form-data; boundary=x",
      "content-length": 1024 * MB,
    }
    const sending = request(`${storage().url}/admin/uploads`, { method: "POST", headers })
    sending.write("--x\r\n")

    const answer = await new Promise((resolve, reject) => {
      sending.on("response", (response) => resolve(json(response))).on("error", reject)
    })
    sending.destroy()

    expect(answer).toMatchObject({ message: expect.stringContaining("is too large") })
  })

  test("a slide's file comes and goes with it", async () => {
    const before = await storage().files()
    const heaviest = formWith("file", ["a.jpg", padded(5 * MB)])
    const { image } = await staff().post("/admin/carousel", heaviest)
    const { exif, at } = await stored(image.image_url)

    await staff().delete(`/admin/carousel/${image.id}`)

    expect([exif, at(0.5, 0.1), at(0.5, 0.9)]).toEqual([undefined, "red", "other"])
    expect(await storage().files()).toEqual(before)
  })

  async function expectForStaffOnly(address: string, text: string) {
    const { admin, base, url } = storage()
    expect(await admin.get(address)).toContain(text)
    expect((await admin.store.send("GET", address)).status).toBe(401)
    expect((await admin.send("GET", `${address}x`)).status).toBe(404)
    const inPublic = new URL(`${base.replace(/\/$/, "")}/${address.split("/").at(-1)}`, url)
    expect((await fetch(inPublic)).status).toBe(404)
  }

  test("a sheet for the import can be downloaded by staff only", async () => {
    const sheet = "Product Id,Product Title,نام"

    const [{ url }] = await upload(["a.csv", sheet])

    await expectForStaffOnly(url, sheet)
  })

  test("the dashboard's export can be downloaded by staff only", async () => {
    const { admin } = storage()
    const product = await admin.createProduct()
    const latest = async () =>
      (await admin.get("/admin/notifications?channel=feed&order=-created_at")).notifications.find(
        ({ data }) => data?.file,
      )?.data.file.url
    const earlier = await latest()
    await admin.post(`/admin/products/export?id=${product.id}`)
    await expect.poll(latest).not.toBe(earlier)

    await expectForStaffOnly(await latest(), product.title)
  })

  test("the dashboard's import works, and gives no way to write to the bucket", async () => {
    const { url, admin } = storage()
    const title = unique("Imported")
    const sheet = [
      "Product Handle,Product Title,Variant Title,Variant Option 1 Name,Variant Option 1 Value",
      `${title.toLowerCase().replace(" ", "-")},${title},One,Size,One`,
    ].join("\r\n")
    const { token } = await admin.post("/auth/token/refresh")
    // Vitest would warn of each broken source map in the SDK's ES modules.
    const { default: Medusa } = createRequire(import.meta.url)("@medusajs/js-sdk")
    const sdk = new Medusa({ baseUrl: url, globalHeaders: { authorization: `Bearer ${token}` } })

    const file = new File([sheet], "products.csv", { type: "text/csv" })
    const { transaction_id } = await sdk.admin.product.createImport({ file })
    await sdk.admin.product.confirmImport(transaction_id)

    const found = async () => (await admin.get(`/admin/products?title=${title}`)).count
    await expect.poll(found).toBe(1)
    const direct = await admin.post("/admin/products/import", formWith("file", ["a.csv", sheet]))
    expect(direct.summary).toEqual({ toCreate: 1, toUpdate: 0 })
    const page = { originalname: "a.html", mime_type: "text/html", size: 9, access: "public" }
    expect((await admin.post("/admin/uploads/presigned-urls", page)).url).toBe("/admin/uploads")
  })
}
