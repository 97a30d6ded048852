import { readdir } from "node:fs/promises"
import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { createStep } from "@medusajs/framework/workflows-sdk"
import { EXPORT_DAYS, UNUSED_PICTURE_DAYS } from "#contract/disk"
import { logFault } from "#contract/log"
import { DAY_MS } from "#contract/time"
import { databaseOf } from "../../database"
import { environment, publicFilesFolder } from "../../environment"

/** Only logs a failure. A file left behind harms nobody, where a slide that can't be deleted would. */
export const discardFilesStep = createStep(
  "discard-files",
  async (ids: string[], { container }) => {
    try {
      if (ids.length > 0) await container.resolve(Modules.FILE).deleteFiles(ids)
    } catch (error) {
      logFault(error, { doing: "removing an unused file" })
    }
  },
)

// A picture's address may stand in any column or JSON, so every table is searched. A bucket may hold
// others' files too, so only a picture that this shop has stored or shown is ever removed.

/** The names that the shop gives, on disk and in a bucket. */
const KEY = String.raw`(\d{13}-[\w-]+|(picture|avatar|slide|demo)[\w-]*-[0-9A-Z]{26})\.webp`

const TABLES = `
  select oid::regclass::text as name, exists (
    select from pg_attribute where attrelid = pg_class.oid and attname = 'deleted_at'
  ) as keeps_deleted
  from pg_class
  where relnamespace = 'public'::regnamespace and relkind = 'r' and has_table_privilege(oid, 'select')
    and relname not in ('stored_picture', 'private_file', 'form_attempt')`

const daysAgo = (days: number): Date => new Date(Date.now() - days * DAY_MS)

export async function removeUnusedFiles(container: MedusaContainer): Promise<void> {
  const database = databaseOf(container)
  await database("private_file").where("created_at", "<", daysAgo(EXPORT_DAYS)).delete()

  const onDisk = environment.S3_BUCKET ? [] : await readdir(publicFilesFolder).catch(() => [])
  await database.raw(
    "insert into stored_picture select key from unnest(?::text[]) key where key ~ ? on conflict do nothing",
    [onDisk, `^${KEY}$`],
  )

  const tables = await database.raw<{ rows: { name: string; keeps_deleted: boolean }[] }>(TABLES)
  for (const { name, keeps_deleted } of tables.rows) {
    await database.raw(
      `insert into stored_picture
       select distinct (regexp_matches(whole_row::text, ?, 'g'))[1] from ${name} whole_row
       where whole_row::text like '%.webp%' ${keeps_deleted ? "and deleted_at is null" : ""}
       on conflict (key) do update set used_at = now()`,
      [`(${KEY})`],
    )
  }

  const unused = database("stored_picture").where("used_at", "<", daysAgo(UNUSED_PICTURE_DAYS))
  const keys = await unused.clone().pluck<string[]>("key")
  if (keys.length > 0) await container.resolve(Modules.FILE).deleteFiles(keys)
  await unused.delete()
}
