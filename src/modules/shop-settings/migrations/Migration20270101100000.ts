import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20270101100000 extends Migration {
  override up(): void {
    // A long text can't be a key itself.
    this.addSql(
      "create table urdu_text (digest text primary key, original text not null, urdu text not null)",
    )
  }

  override down(): void {
    this.addSql("drop table urdu_text")
  }
}
