import { Migration } from "@medusajs/framework/mikro-orm/migrations"

export class Migration20261231120000 extends Migration {
  override up(): void {
    this.addSql(`
      alter table price_sheet
      add reading json not null default '{"unread":[],"headings":[],"questions":[]}'`)
    // A stored preview's row had one heading, and now has a list of them. Its lines without a
    // model, which were no rows, would become rows.
    this.addSql(`
      update price_sheet set source = json_build_object(
        'keys', source -> 'keys',
        'rest', json_build_object('unread', '[]'::json, 'headings', '[]'::json),
        'entries', (
          select json_agg(
            entry - 'heading' - 'maybeChatter'
              || jsonb_build_object('headings', jsonb_build_array(coalesce(entry -> 'heading', '{}')))
            order by place)
          from jsonb_array_elements((source -> 'entries')::jsonb) with ordinality as each (entry, place)
          where entry ->> 'maybeChatter' is distinct from 'true' or exists (
            select from json_array_elements(rows) as shown
            where shown ->> 'line' = entry ->> 'line' and shown ->> 'tab' is not distinct from entry ->> 'tab')))
      where source is not null`)
  }

  override down(): void {
    this.addSql("alter table price_sheet drop reading")
  }
}
