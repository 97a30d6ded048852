import { readFile } from "node:fs/promises"
import path from "node:path"
import { packageRoot } from "#setup/places"
import { connect } from "../../cli/database/connect"
import { cycle } from "./products"
import type { Shop } from "./shop"

const PHOTOS = ["dandelion.jpg", "dogs.jpg", "drum.jpg", "fig.jpg"]

/** Gives their addresses, each a new one. */
export async function uploadPhotos({ admin }: Shop, count: number): Promise<string[]> {
  const urls: string[] = []
  for (let at = 0; at < count; at++) {
    const name = cycle(PHOTOS, at)
    const bytes = await readFile(path.join(packageRoot, "backend/bench/photos", name))
    const file = new File([bytes], name, { type: "image/jpeg" })
    urls.push(...(await admin.upload.create({ files: [file] })).files.map(({ url }) => url))
  }
  return urls
}

/** Gives every product photos in place of its drawings. */
export async function usePhotos(shop: Shop): Promise<void> {
  await using database = await connect(shop.databaseUrl)
  const { rows } = await database.query<{ url: string }>(
    "select distinct url from image where deleted_at is null order by url",
  )
  const photos = await uploadPhotos(shop, rows.length)
  for (const [at, { url }] of rows.entries()) {
    const values = [url, new URL(cycle(photos, at), shop.url).pathname]
    await database.query("update image set url = $2 where url = $1", values)
    await database.query("update product set thumbnail = $2 where thumbnail = $1", values)
  }
  await database.query("insert into catalog_change (kind, subject_id) values ('everything', '')")
  await shop.settle()
}
