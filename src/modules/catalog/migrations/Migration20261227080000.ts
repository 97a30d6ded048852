import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20261227080000 extends Migration {
  override up(): void {
    // Serves until the start's reconciliation has read each product again, and noted its prices.
    this.addSql(`update catalog_product set summary = summary::jsonb || '{"fits":[]}'`)
    this.addSql(`
      create table price_change (
        id bigint generated always as identity primary key,
        product_id text not null,
        variant_id text not null,
        price float8 not null,
        was float8,
        at timestamptz not null default clock_timestamp(),
        by text,
        source text,
        sheet_id text,
        shown boolean not null,
        undone boolean not null default false
      );
      create index on price_change (variant_id, id);
      create index on price_change (sheet_id) where sheet_id is not null;
      create index on price_change (at) where price < was;
      create table price_request (
        variant_id text,
        price float8,
        at timestamptz not null default now(),
        by text not null,
        source text,
        sheet_id text,
        primary key (variant_id, price)
      );
    `)
  }
}
