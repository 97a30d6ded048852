import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20261231180000 extends Migration {
  override up(): void {
    this.addSql(`
      alter table desk_note add kind text not null default 'note';

      -- A key without an order was given up by its sender.
      create table desk_attempt (
        key text primary key,
        order_id text,
        fingerprint text
      );

      -- Each time that an IMEI left the shop. "outlasted" counts the line's returned units that
      -- are known to be other phones.
      create table imei_record (
        id bigint generated always as identity primary key,
        imei text not null,
        order_id text not null,
        line_id text not null,
        parcel_id text not null,
        created_by text,
        outlasted integer not null default 0,
        returned_at timestamptz,
        return_id text
      );

      create index on imei_record (imei);
      create index on imei_record (order_id)
    `)
  }

  override down(): void {
    this.addSql("drop table desk_attempt, imei_record; alter table desk_note drop kind")
  }
}
