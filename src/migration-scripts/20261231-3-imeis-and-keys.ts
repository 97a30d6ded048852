import type { ExecArgs } from "@medusajs/framework/types"
import { databaseOf } from "../database"

// Format 1 has IMEIs in a parcel's metadata, and the key of a write in the row that it made.
const SQL = `
  insert into imei_record (imei, order_id, line_id, parcel_id, created_by)
  select imei.value #>> '{}', link.order_id, line ->> 'key', parcel.id, parcel.created_by
  from fulfillment parcel join order_fulfillment link on link.fulfillment_id = parcel.id,
    jsonb_path_query(parcel.metadata, '$.imeis.keyvalue()', silent => true) as line,
    jsonb_path_query(line, '$.value[*]') with ordinality as imei (value, place)
  where jsonb_typeof(imei.value) = 'string'
  order by parcel.created_at, line ->> 'key', imei.place;

  update fulfillment set metadata = metadata - 'imeis'
  where id in (select parcel_id from imei_record);

  insert into desk_attempt (key, order_id, fingerprint)
  select metadata ->> 'key', order_id, metadata ->> 'fingerprint' from (
    select order_id, metadata from order_change where status = 'confirmed'
    union all
    select link.order_id, marked.metadata
    from order_payment_collection link
    join payment_collection collection on collection.id = link.payment_collection_id
    join payment on payment.payment_collection_id = collection.id and payment.captured_at is not null
    left join refund on refund.payment_id = payment.id,
      lateral (values (collection.metadata), (refund.metadata)) as marked (metadata)
  ) as writes
  where metadata ->> 'key' is not null and metadata ->> 'fingerprint' is not null
  on conflict do nothing`

export default async function moveImeisAndKeys({ container }: ExecArgs): Promise<void> {
  await databaseOf(container).raw(SQL)
}
