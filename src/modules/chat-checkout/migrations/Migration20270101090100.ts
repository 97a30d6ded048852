import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20270101090100 extends Migration {
  override up(): void {
    this.addSql("alter table chat_ticket add plan jsonb")
  }

  override down(): void {
    this.addSql("alter table chat_ticket drop plan")
  }
}
