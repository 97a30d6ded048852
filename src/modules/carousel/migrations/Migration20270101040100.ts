import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20270101040100 extends Migration {
  override up(): void {
    this.addSql("alter table carousel_slide add column ratio real not null default 2.5")
  }

  override down(): void {
    this.addSql("alter table carousel_slide drop column ratio")
  }
}
