import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20261227080100 extends Migration {
  override up(): void {
    this.addSql(`
      create table stock_alert (
        key uuid primary key,
        id uuid not null unique default gen_random_uuid(),
        product_id text not null,
        variant_id text not null,
        name text not null,
        phone text not null,
        at timestamptz not null default now()
      );
      create table empty_search (
        key text primary key,
        id uuid not null unique default gen_random_uuid(),
        words text not null,
        count integer not null default 1,
        last_at timestamptz not null default now()
      );
    `)
  }

  override down(): void {
    this.addSql("drop table stock_alert, empty_search")
  }
}
