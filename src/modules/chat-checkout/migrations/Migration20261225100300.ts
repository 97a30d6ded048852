import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20261225100300 extends Migration {
  override up(): void {
    this.addSql(`
      create table chat_ticket (
        id text primary key,
        token text not null unique,
        items_digest text not null,
        channel text not null,
        pickup boolean not null,
        confirmed_at timestamptz,
        created_at timestamptz not null default now(),
        updated_at timestamptz not null default now(),
        deleted_at timestamptz
      )
    `)
  }

  override down(): void {
    this.addSql("drop table chat_ticket")
  }
}
