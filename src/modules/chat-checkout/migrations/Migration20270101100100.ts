import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20270101100100 extends Migration {
  override up(): void {
    this.addSql("alter table chat_ticket add locale text not null default 'en'")
  }

  override down(): void {
    this.addSql("alter table chat_ticket drop locale")
  }
}
