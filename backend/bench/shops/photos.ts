import sharp from "sharp"
import { connect } from "../../cli/database/connect"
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

/** Gives every product photos in place of its drawings. */
export async function usePhotos(shop: Shop): Promise<void> {
  await using database = await connect(shop.databaseUrl)
  const { rows } = await database.query<{ url: string }>(
    "select distinct url from image where deleted_at is null",
  )
  for (const { url } of rows) {
    const [photo = ""] = await uploadPhoto(shop, await download(shop, url))
    const values = [url, new URL(photo, shop.url).pathname]
    await database.query("update image set url = $2 where url = $1", values)
    await database.query("update product set thumbnail = $2 where thumbnail = $1", values)
  }
  await database.query("insert into catalog_change (kind, subject_id) values ('everything', '')")
  await shop.settle()
}
