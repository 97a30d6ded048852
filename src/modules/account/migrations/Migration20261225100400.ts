import { Migration } from "@medusajs/framework/mikro-orm/migrations"

const TIMES = `
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now(),
  deleted_at timestamptz`

export class Migration20261225100400 extends Migration {
  override up(): void {
    this.addSql(`
      create table shop_owner (id text primary key, ${TIMES});
      create table avatar (id text primary key, url text not null, file_id text not null, ${TIMES});
      create table session (sid text primary key, sess json not null, expire timestamptz not null);
      create index on session (expire);
    `)
  }

  override down(): void {
    this.addSql("drop table shop_owner, avatar, session")
  }
}
