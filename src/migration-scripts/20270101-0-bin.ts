import type { ExecArgs } from "@medusajs/framework/types"
import { databaseOf } from "../database"

const SQL = `
  create table if not exists product_bin (
    id text primary key,
    title text not null,
    image text,
    -- Earlier handles too, whose links may have been shared.
    handles text[] not null,
    -- By table, the ids of the rows that made up the product just before it was deleted.
    parts jsonb not null,
    at timestamptz not null default now()
  )`

export default async function addBin({ container }: ExecArgs): Promise<void> {
  await databaseOf(container).raw(SQL)
}
