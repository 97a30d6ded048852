import sharp from "sharp"
import { expect, test } from "vitest"
import { resize } from "./resize"

const picture = (width: number, height: number) =>
  sharp({
    create: {
      width,
      height,
      channels: 3,
      background: "gray",
      noise: { type: "gaussian", mean: 128, sigma: 80 },
    },
  })
    .png()
    .toBuffer()

test("a picture is shrunk to WebP, and never enlarged", async () => {
  const original = await picture(400, 400)
  expect(await sharp(await resize(original, 192)).metadata()).toMatchObject({
    format: "webp",
    width: 192,
  })
  expect(await sharp(await resize(original, 960)).metadata()).toMatchObject({ width: 400 })
})

test("even pure noise makes a preview that WhatsApp keeps", async () => {
  const preview = await resize(await picture(1200, 800), "preview")
  expect(preview.length).toBeLessThan(300_000)
  expect(await sharp(preview).metadata()).toMatchObject({ format: "jpeg", width: 1200 })
})
