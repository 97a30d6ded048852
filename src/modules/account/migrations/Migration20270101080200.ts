import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20270101080200 extends Migration {
  override up(): void {
    this.addSql(`
      create table assistant_act (
        id bigint generated always as identity primary key,
        kind text not null,
        by text not null,
        amount float8,
        percent float8,
        order_id text,
        subject text,
        at timestamptz not null default clock_timestamp()
      );
      create index on assistant_act (at)
    `)
  }

  override down(): void {
    this.addSql("drop table assistant_act")
  }
}
