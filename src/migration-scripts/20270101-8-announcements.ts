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

  -- Nobody is told of a sale at the counter, and nobody gets a push for what they entered themselves.
  create or replace function announce_to_staff(the_order text) returns void language plpgsql as $$
  begin
    insert into outbox_job (kind, lane, payload, expires_at)
    select 'push', subscription.id, json_build_object('order_id', the_order), now() + interval '1 day'
    from push_subscription subscription
    where not exists (
      select from chat_ticket where id = the_order and (channel = 'counter' or entered_by = subscription.user_id));

    insert into outbox_job (kind, lane, payload, expires_at)
    select 'notice', 'notice', json_build_object('order_id', the_order), now() + interval '1 day'
    from shop_setting where name = 'desk.order_mail' and value::text not in ('null', '""')
      and not exists (select from chat_ticket where id = the_order and channel = 'counter');
  end $$;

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
