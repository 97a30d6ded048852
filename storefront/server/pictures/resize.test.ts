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

test.each([
  [900, 1600],
  [1600, 1000],
  [200, 2000],
])("a photo of %i × %i fills a square, and keeps all but its very ends", async (width, height) => {
  const mark = (side: number) => Math.max(1, Math.round(side * 0.02))
  const create = {
    width: mark(width),
    height: mark(height),
    channels: 3,
    background: "red",
  } as const
  const near = { left: Math.floor(width * 0.07), top: Math.floor(height * 0.07) }
  const photo = await sharp({ create: { width, height, channels: 3, background: "blue" } })
    .composite([{ input: { create }, ...near }])
    .jpeg()
    .toBuffer()

  const square = sharp(await resize(photo, 640, { square: true }))
  expect(await square.metadata()).toMatchObject({ width: 640, height: 640, hasAlpha: false })
  const pixels = await square.raw().toBuffer()
  const isRed = (_, at) => at % 3 === 0 && pixels[at] > pixels[at + 1] + 80
  expect(pixels.some(isRed)).toBe(true)
})

test("a cut-out stays one", async () => {
  const cutOut = await sharp({
    create: { width: 300, height: 600, channels: 4, background: "#0000" },
  })
    .png()
    .toBuffer()
  expect((await sharp(await resize(cutOut, 320, { square: true })).stats()).isOpaque).toBe(false)
})
