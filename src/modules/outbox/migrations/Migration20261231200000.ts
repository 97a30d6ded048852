import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20261231200000 extends Migration {
  override up(): void {
    this.addSql(`
      create table outbox_job (
        id text primary key default 'msg_' || replace(gen_random_uuid()::text, '-', ''),
        position bigint generated always as identity,
        kind text not null,
        lane text not null,
        payload json,
        state text not null default 'waiting',
        attempts integer not null default 0,
        result json,
        due_at timestamptz not null default now(),
        leased_until timestamptz not null default '-infinity',
        expires_at timestamptz not null,
        created_at timestamptz not null default now()
      );
      create index on outbox_job (due_at, position) where state = 'waiting';
      create index on outbox_job (lane, position);

      create table webhook (
        id text primary key,
        url text not null,
        events text[] not null,
        secret text not null,
        created_at timestamptz not null default now()
      );
    `)
  }

  override down(): void {
    this.addSql("drop table outbox_job, webhook")
  }
}
