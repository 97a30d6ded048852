import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20270101080000 extends Migration {
  override up(): void {
    this.addSql(`
      create table courier_statement (
        id text primary key,
        name text not null,
        status text not null default 'preview',
        entries json not null,
        unread json not null,
        -- Both by the entry's place.
        decisions jsonb not null default '{}',
        failures jsonb not null default '{}',
        created_at timestamptz not null default now()
      );

      -- What a courier said of one parcel. "key" is also that of the payment that it brought.
      create table courier_settlement (
        key text primary key,
        order_id text not null,
        outcome text not null,
        statement_id text not null references courier_statement,
        place integer not null,
        tracking text not null,
        collected float8 not null,
        charges float8 not null,
        taxes float8 not null,
        net float8 not null,
        created_at timestamptz not null default now(),
        unique (order_id, outcome, tracking),
        unique (statement_id, place)
      )
    `)
  }

  override down(): void {
    this.addSql("drop table courier_settlement, courier_statement")
  }
}
