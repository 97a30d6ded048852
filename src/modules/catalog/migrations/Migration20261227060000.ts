import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20261227060000 extends Migration {
  override up(): void {
    // Serves until the start's reconciliation has read each product again.
    this.addSql(
      `update catalog_product set document = document::jsonb || '{"specs":[]}', digest = ''`,
    )
  }
}
