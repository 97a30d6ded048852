import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20261226100000 extends Migration {
  override up(): void {
    this.addSql(`
      alter table chat_ticket
        add entered_by text,
        add confirmed_by text,
        add delivered_by text,
        add cancelled_by text,
        add cancel_reason text;

      create table desk_note (
        id text primary key,
        order_id text not null references chat_ticket on delete cascade,
        text text not null,
        written_by text,
        created_at timestamptz not null default now(),
        updated_at timestamptz not null default now(),
        deleted_at timestamptz
      );

      create index on desk_note (order_id)
    `)
  }

  override down(): void {
    this.addSql(`
      drop table desk_note;

      alter table chat_ticket
        drop entered_by, drop confirmed_by, drop delivered_by, drop cancelled_by, drop cancel_reason
    `)
  }
}
