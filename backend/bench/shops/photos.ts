import sharp from "sharp"
import type { Shop } from "./shop"

const SIDE = 1600

/** Uploads a picture with a camera's size and grain, which costs as much to resize and to send as a photo. */
export async function uploadPhoto({ admin }: Shop, picture: Buffer, copies = 1): Promise<string[]> {
  const noise = { type: "gaussian", mean: 128, sigma: 30 } as const
  const grain = await sharp({
    create: { width: SIDE / 4, height: SIDE / 4, channels: 3, background: "grey", noise },
  })
    .png()
    .toBuffer()
  const photo = await sharp(picture)
    .flatten({ background: "white" })
    .resize(SIDE, SIDE)
    .linear(0.85)
    .composite([
      { input: await sharp(grain).resize(SIDE).greyscale().toBuffer(), blend: "soft-light" },
    ])
    .jpeg({ quality: 85 })
    .toBuffer()
  const urls: string[] = []
  for (let copy = 0; copy < copies; copy++) {
    const file = new File([new Uint8Array(photo)], "photo.jpg", { type: "image/jpeg" })
    urls.push(...(await admin.upload.create({ files: [file] })).files.map(({ url }) => url))
  }
  return urls
}

export async function download({ url }: Shop, address: string): Promise<Buffer> {
  return Buffer.from(await (await fetch(new URL(address, url))).arrayBuffer())
}
