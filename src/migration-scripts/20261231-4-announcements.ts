import type { ExecArgs } from "@medusajs/framework/types"
import { WEBHOOK_RETRY_DAYS } from "#contract/webhooks"
import { databaseOf } from "../database"

// An event joins the queue in the transaction that makes its change, so no crash can lose it.
const SQL = `
  create or replace function announce(event text, data json) returns void language sql as $$
    insert into outbox_job (kind, lane, payload, expires_at)
    select 'webhook', id, json_build_object(
      'type', event,
      'timestamp', to_char(clock_timestamp() at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'),
      'data', data
    ), now() + interval '${WEBHOOK_RETRY_DAYS} days'
    from webhook where event = any(events)
  $$;

  create or replace function announce_product() returns trigger language plpgsql as $$
  declare
    product record := coalesce(new, old);
  begin
    perform announce(
      case tg_op when 'DELETE' then 'product.deleted' else 'product.updated' end,
      json_build_object('id', product.id, 'handle', product.summary ->> 'handle'));
    return null;
  end $$;

  create or replace trigger announce_product after insert or update or delete on catalog_product
  for each row execute function announce_product()`

export default async function announceChanges({ container }: ExecArgs): Promise<void> {
  await databaseOf(container).raw(SQL)
}
