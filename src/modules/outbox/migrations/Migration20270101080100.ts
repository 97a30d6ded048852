import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20270101080100 extends Migration {
  override up(): void {
    this.addSql(`
      create table push_subscription (
        id text primary key,
        endpoint text not null unique,
        keys json not null,
        user_id text not null,
        session_id text not null unique
      )
    `)
  }

  override down(): void {
    this.addSql("drop table push_subscription")
  }
}
