import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20261225100200 extends Migration {
  override up(): void {
    this.addSql(`
      create table carousel_slide (
        id text primary key,
        image_url text not null,
        file_id text not null,
        display_order integer not null,
        is_active boolean not null default true,
        alt text,
        title text,
        subtitle text,
        link text,
        demo boolean not null default false,
        created_at timestamptz not null default now(),
        updated_at timestamptz not null default now(),
        deleted_at timestamptz
      )
    `)
  }

  override down(): void {
    this.addSql("drop table carousel_slide")
  }
}
