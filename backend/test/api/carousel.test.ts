import { readdirSync } from "node:fs"
import { beforeEach, expect, test } from "vitest"
import { signInAsOwner } from "../support/admin"
import { inDatabase } from "../support/database"
import { formWith, lookAt, plain } from "../support/pictures"
import { addSlide, setSlidesAside } from "../support/slides"

const admin = await signInAsOwner()
const folder = process.env.TEST_SHOP_FOLDER!
const uploads = `${folder}/.gadgethub/uploads`

const edit = (slide: { id: string }, body: object) =>
  admin.send("POST", `/admin/carousel/${slide.id}`, body)
const all = async () => (await admin.get("/admin/carousel")).images
const shown = async () => (await admin.store.get("/store/carousel")).images
const places = (slides) => slides.map(({ id, display_order }) => [display_order, id])
const inOrder = (...slides) => slides.map(({ id }, place) => [place, id])

beforeEach(() => setSlidesAside(admin))

test("slides are added last, moved, hidden and deleted, and their places have no gaps", async () => {
  const [a, b, c] = [await addSlide(admin), await addSlide(admin), await addSlide(admin)]
  expect(places(await shown())).toEqual(inOrder(a, b, c))

  expect((await edit(c, { display_order: 0 })).body.image).toEqual({ ...c, display_order: 0 })
  await edit(a, { display_order: 99, is_active: false })
  expect(places(await all())).toEqual(inOrder(c, b, a))
  expect(places(await shown())).toEqual(inOrder(c, b))

  await admin.delete(`/admin/carousel/${c.id}`)
  const d = await addSlide(admin)
  expect(places(await all())).toEqual(inOrder(b, a, d))
  expect((await edit(c, { alt: "Gone" })).status).toBe(404)
  expect(await admin.delete(`/admin/carousel/${c.id}`)).toMatchObject({ deleted: true })
})

test("an edit changes only what it names, and a refused one changes nothing", async () => {
  const slide = await addSlide(admin)
  const link = `${process.env.TEST_SHOP_URL}/covers?sort=newest`
  await edit(slide, { alt: " عید سیل ", title: "Eid", subtitle: "This week", link })
  await edit(slide, { subtitle: " " })
  const expected = { ...slide, alt: "عید سیل", title: "Eid", link: "/covers?sort=newest" }
  expect(await all()).toEqual([expected])

  const refusals = [
    [{ link: "javascript:alert(1)" }, "link: Must be a page of the shop"],
    [{ link: "//example.com" }, "link: Must be a page of the shop"],
    [{ title: "a".repeat(61) }, "title: Must be at most 60 characters."],
    [{ display_order: -1 }, "display_order: Must be a whole number"],
    [{ is_active: "no" }, "is_active: Must be true or false."],
    [{ image_url: "https://example.com/a.png" }, "image_url"],
  ] as const
  for (const [fault, message] of refusals) {
    const { status, body } = await edit(slide, { alt: "Changed", ...fault })
    expect.soft([status, body.message]).toEqual([400, expect.stringContaining(message)])
  }
  expect(await all()).toEqual([expected])
})

test("of many uploads at once only ten stay, hidden ones counted, and no file is left over", async () => {
  await edit(await addSlide(admin), { is_active: false })
  const files = readdirSync(uploads).length
  const form = formWith("file", ["a.png", await plain(50, 20).png().toBuffer()])

  const answers = await Promise.all(
    Array.from({ length: 14 }, () => admin.send("POST", "/admin/carousel", form)),
  )

  const refused = answers.filter(({ status }) => status !== 200)
  expect(refused.map(({ status, body }) => [status, body.message])).toEqual(
    Array(5).fill([400, "Maximum 10 images allowed in carousel"]),
  )
  expect(await all()).toHaveLength(10)
  expect(readdirSync(uploads)).toHaveLength(files + 9)
})

test("a banner of any shape fills a 5:2 box, and loses no edge to it", async () => {
  const edge = await plain(400, 20, "red").png().toBuffer()
  const square = plain(400, 400).composite([{ input: edge, gravity: "north" }])
  const shapes = [square, plain(2500, 1020), plain(3000, 10), plain(1, 1)]

  const pictures = []
  for (const shape of shapes) pictures.push(await lookAt((await addSlide(admin, shape)).image_url))

  expect(pictures.map(({ width, height }) => `${width}×${height}`)).toEqual([
    "1000×400",
    "2000×800",
    "2000×800",
    "3×1",
  ])
  expect([pictures[0].at(0.5, 0.01), pictures[0].at(0.1, 0.01)]).toEqual(["red", "other"])
})

test("a demo slide becomes the shop's own once staff write on it", async () => {
  const [moved, written] = [await addSlide(admin), await addSlide(admin)]
  await inDatabase(folder, "update carousel_slide set demo = true where deleted_at is null")

  await edit(moved, { display_order: 1, is_active: false, title: "", link: null })
  await edit(written, { title: "Our own" })

  const demo = await inDatabase(
    folder,
    "select id from carousel_slide where demo and deleted_at is null",
  )
  expect(demo).toEqual([{ id: moved.id }])
})
