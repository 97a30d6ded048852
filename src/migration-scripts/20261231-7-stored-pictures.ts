import type { ExecArgs } from "@medusajs/framework/types"
import { databaseOf } from "../database"

export default async function listStoredPictures({ container }: ExecArgs): Promise<void> {
  await databaseOf(container).raw(`
    create table if not exists stored_picture (
      key text primary key,
      used_at timestamptz not null default now()
    )`)
}
