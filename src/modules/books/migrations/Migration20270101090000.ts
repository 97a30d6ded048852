import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20270101090000 extends Migration {
  override up(): void {
    this.addSql(`
      create table supplier (
        id text primary key,
        name text not null,
        -- What two spellings of the name share.
        name_key text not null unique
      );

      create table purchase (
        id text primary key,
        number integer not null unique,
        supplier_id text references supplier,
        seller json,
        order_id text,
        reference text,
        by text,
        at timestamptz not null default now()
      );
      create index on purchase (supplier_id);
      create index on purchase (order_id);

      create table purchase_line (
        id text primary key,
        purchase_id text not null references purchase,
        position integer not null,
        variant_id text not null,
        product_id text not null,
        inventory_item_id text not null,
        title text not null,
        quantity integer not null,
        returned integer not null default 0,
        unit_cost float8,
        imeis text[] not null
      );
      create index on purchase_line (purchase_id);
      create index on purchase_line using gin (imeis);

      -- Money and debts that are on no order.
      create table book_entry (
        id text primary key,
        kind text not null,
        amount float8 not null,
        method text,
        supplier_id text references supplier,
        purchase_id text references purchase,
        note text,
        by text,
        at timestamptz not null default now(),
        undone_at timestamptz
      );
      create index on book_entry (at);
      create index on book_entry (supplier_id);

      create table day_close (
        day text primary key,
        counted float8 not null,
        difference float8 not null,
        by text,
        -- What moved after this is not in the count.
        at timestamptz not null
      )
    `)
  }

  override down(): void {
    this.addSql("drop table day_close, book_entry, purchase_line, purchase, supplier")
  }
}
