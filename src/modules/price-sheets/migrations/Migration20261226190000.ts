import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20261226190000 extends Migration {
  override up(): void {
    this.addSql(`
      create table price_sheet (
        id text primary key,
        name text not null,
        kind text not null,
        status text not null default 'preview',
        task text,
        failure text,
        markup jsonb,
        category text not null,
        columns jsonb not null,
        counts jsonb not null,
        rows json not null,
        source json,
        created_at timestamptz not null default now(),
        previewed_at timestamptz not null,
        applied_at timestamptz,
        applied_by text,
        undone_at timestamptz,
        undone_by text
      )`)
    this.addSql(`
      create table price_sheet_change (
        sheet_id text not null references price_sheet on delete cascade,
        position integer not null,
        rows jsonb not null,
        change json not null,
        state text not null default 'pending',
        reason text,
        primary key (sheet_id, position)
      )`)
    this.addSql(`
      create table price_sheet_memory (
        kind text not null,
        key text not null,
        value jsonb not null,
        primary key (kind, key)
      )`)
  }

  override down(): void {
    this.addSql("drop table price_sheet_memory, price_sheet_change, price_sheet")
  }
}
