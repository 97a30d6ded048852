import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20261231200100 extends Migration {
  override up(): void {
    this.addSql(`
      create table read_only_key (
        id text primary key,
        created_at timestamptz not null default now(),
        updated_at timestamptz not null default now(),
        deleted_at timestamptz
      )
    `)
  }

  override down(): void {
    this.addSql("drop table read_only_key")
  }
}
