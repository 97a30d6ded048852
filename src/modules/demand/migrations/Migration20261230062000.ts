import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20261230062000 extends Migration {
  override up(): void {
    this.addSql(`
      alter table stock_alert add column customer_id text;
      create index on stock_alert (customer_id) where customer_id is not null;
    `)
  }

  override down(): void {
    this.addSql("alter table stock_alert drop column customer_id")
  }
}
