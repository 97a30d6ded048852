import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20261225220000 extends Migration {
  override up(): void {
    // The new facts serve until the start's reconciliation has read each product again.
    this.addSql(`
      alter table catalog_product alter document drop not null;
      update catalog_product set summary = summary::jsonb || jsonb_build_object(
        'hidden', false, 'image', document -> 'images' -> 0, 'stock', null, 'low_stock', false
      );
      create table catalog_address (
        handle text primary key,
        product_id text not null references catalog_product on delete cascade
      );
      create index on catalog_address (product_id);
      insert into catalog_address select summary ->> 'handle', id from catalog_product
        on conflict do nothing;
    `)
  }

  override down(): void {
    this.addSql(`
      drop table catalog_address;
      delete from catalog_product where document is null;
      alter table catalog_product alter document set not null;
    `)
  }
}
