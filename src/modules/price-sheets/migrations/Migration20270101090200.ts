import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20270101090200 extends Migration {
  override up(): void {
    this.addSql(
      "alter table price_sheet add created_by text; update price_sheet set created_by = applied_by",
    )
  }

  override down(): void {
    this.addSql("alter table price_sheet drop created_by")
  }
}
