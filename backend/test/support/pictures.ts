import sharp from "sharp"

export const plain = (width: number, height: number, background = "white") =>
  sharp({ create: { width, height, channels: 3, background } })

/**
 * As a phone held upright saves it: on its side, with the top (red) on the left, and with where it
 * was taken. `grain` makes it as heavy as a real one.
 */
export async function cameraPhoto(width = 600, height = 400, grain = 0) {
  const noise = grain ? ({ type: "gaussian", mean: 200, sigma: grain } as const) : undefined
  const top = await plain(width / 4, height, "red")
    .png()
    .toBuffer()
  return sharp({ create: { width, height, channels: 3, background: "white", noise } })
    .composite([{ input: top, gravity: "west" }])
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD3: { GPSLatitudeRef: "N", GPSLatitude: "33/1 41/1 0/1" } })
    .jpeg({ quality: 100, chromaSubsampling: "4:4:4" })
    .toBuffer()
}

/** The start of an iPhone's photo, which is all that tells its format. */
export const HEIC = Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic".padEnd(64, "\0"))

export function formWith(field: string, ...files: [name: string, content: Buffer | string][]) {
  const form = new FormData()
  for (const [name, content] of files) {
    form.append(field, new File([Buffer.from(content)], name, { type: "image/jpeg" }))
  }
  return form
}

/** What a stored picture is, and its colour at a point given in shares of its width and height. */
export async function lookAt(address: string) {
  const response = await fetch(new URL(address, process.env.TEST_SHOP_URL))
  const content = Buffer.from(await response.arrayBuffer())
  const metadata = await sharp(content).metadata()
  const pixels = await sharp(content).ensureAlpha().raw().toBuffer()
  function at(x: number, y: number) {
    const start =
      (Math.floor(y * metadata.height) * metadata.width + Math.floor(x * metadata.width)) * 4
    const [red, green, , alpha] = pixels.subarray(start, start + 4)
    if (alpha === 0) return "clear"
    return red - green > 100 ? "red" : "other"
  }
  return { ...metadata, content, headers: response.headers, at }
}
