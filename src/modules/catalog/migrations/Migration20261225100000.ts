import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20261225100000 extends Migration {
  override up(): void {
    this.addSql(`
      create table catalog_product (
        id text primary key,
        digest text not null,
        summary json not null,
        document json not null
      );
      create table catalog_state (
        only_row boolean primary key default true check (only_row),
        version uuid not null default gen_random_uuid(),
        taxonomy text not null default '{"brands":[],"categories":[]}'
      );
      insert into catalog_state default values;
      create table catalog_change (
        id bigint generated always as identity primary key,
        kind text not null,
        subject_id text not null,
        background boolean not null default false,
        due_at timestamptz
      );
    `)
  }

  override down(): void {
    this.addSql("drop table catalog_product, catalog_state, catalog_change")
  }
}
