import { existsSync, writeFileSync } from "node:fs"
import path from "node:path"
import { expect, test } from "vitest"
import { signInAsOwner } from "../support/admin"
import { inDatabase } from "../support/database"
import { checkout, line } from "../support/orders"
import { cameraPhoto, formWith } from "../support/pictures"

const admin = await signInAsOwner(process.env.TEST_SERVICES_SHOP_URL)
const shop = process.env.TEST_SERVICES_SHOP_FOLDER!

const fileOf = (address: string) => `${shop}/.gadgethub/uploads/${path.basename(address)}`
const tidy = () =>
  admin.post("/admin/workflows-executions/job-remove-unused-files/run", { input: {} })

test("a picture goes when nothing has shown it for 35 days, and no other file does", async () => {
  const photo = await cameraPhoto(60, 40)
  const upload = async () =>
    (await admin.post("/admin/uploads", formWith("files", ["a.jpg", photo]))).files[0].url
  const pictures = { stranger: "logo.webp" }
  for (const name of ["replaced", "neverSaved", "ordered", "shown", "inText", "young"]) {
    pictures[name] = await upload()
  }
  writeFileSync(fileOf(pictures.stranger), photo)
  const description = `https://cdn.example.com/?from=${encodeURIComponent(pictures.inText)}`
  const images = [pictures.ordered, pictures.replaced].map((url) => ({ url }))
  const product = await admin.createProduct({ images, description })
  await checkout(admin.store, [line(product.variants[0])])
  await tidy()
  await admin.post(`/admin/products/${product.id}`, {
    thumbnail: pictures.shown,
    images: [{ url: pictures.shown }],
  })
  await expect
    .poll(async () => (await admin.store.get(`/store/catalog/${product.handle}`)).product.images)
    .toEqual([new URL(pictures.shown).pathname])
  await inDatabase(
    shop,
    `update stored_picture set used_at = now() - interval '1 day'
       * case key when '${path.basename(pictures.young)}' then 34 else 36 end`,
  )

  await tidy()

  const gone = Object.keys(pictures).filter((name) => !existsSync(fileOf(pictures[name])))
  expect(gone).toEqual(["replaced", "neverSaved"])
  const [{ image_url }] = (await admin.store.get("/store/carousel")).images
  expect(existsSync(fileOf(image_url))).toBe(true)
})
