import type { ExecArgs } from "@medusajs/framework/types"
import { databaseOf } from "../database"

export default async function keepFormAttempts({ container }: ExecArgs): Promise<void> {
  await databaseOf(container).raw(`
    create table if not exists form_attempt (
      digest text primary key,
      -- Null for a key that was asked about before its request came.
      alive_at timestamptz,
      answer bytea,
      created_at timestamptz not null default now()
    )`)
}
