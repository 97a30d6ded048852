import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20261225100100 extends Migration {
  override up(): void {
    this.addSql("create table shop_setting (name text primary key, value jsonb not null)")
  }

  override down(): void {
    this.addSql("drop table shop_setting")
  }
}
