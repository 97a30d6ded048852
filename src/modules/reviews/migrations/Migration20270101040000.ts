import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20270101040000 extends Migration {
  override up(): void {
    this.addSql(`
      create table review (
        id uuid primary key default gen_random_uuid(),
        order_id text not null,
        product_id text not null,
        product_title text not null,
        rating integer not null check (rating between 1 and 5),
        text text,
        name text,
        answer text,
        hidden boolean not null default false,
        created_at timestamptz not null default now(),
        unique (order_id, product_id)
      );
      create index on review (product_id, created_at);
    `)
  }

  override down(): void {
    this.addSql("drop table review")
  }
}
