import type { ExecArgs } from "@medusajs/framework/types"
import { databaseOf } from "../database"

export default async function keepPrivateFiles({ container }: ExecArgs): Promise<void> {
  await databaseOf(container).raw(`
    create table if not exists private_file (
      key text primary key,
      content bytea not null,
      created_at timestamptz not null default now()
    )`)
}
