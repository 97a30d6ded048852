import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20261231200200 extends Migration {
  override up(): void {
    this.addSql(`
      alter table chat_ticket add promotions jsonb;
      create table cart_only_promotion (
        id text primary key,
        created_at timestamptz not null default now(),
        updated_at timestamptz not null default now(),
        deleted_at timestamptz
      )
    `)
  }

  override down(): void {
    this.addSql("drop table cart_only_promotion; alter table chat_ticket drop promotions")
  }
}
