import type { MedusaContainer } from "@medusajs/framework/types"
import type { DeskQuery, DeskRow } from "#contract/desk"
import { databaseOf } from "../../database"
import type { LineMetadata } from "../../modules/chat-checkout/line-facts"
import { readRows } from "./list"
import { matchingOrders } from "./search"
import { LINE_ORDER, LINES, PARCELS } from "./sql"

export interface ExportedLine {
  number: number
  title: string
  facts: Partial<LineMetadata> | null
  quantity: number
  unit_price: number
  returned: number
  courier: string | null
  tracking_number: string | null
  imeis: unknown[] | null
}

const COLUMNS = `o.display_id as number, line.title, line.metadata as facts, item.quantity::float,
  coalesce(item.unit_price, line.unit_price)::float as unit_price,
  (item.return_received_quantity + item.return_dismissed_quantity)::float as returned,
  sent.metadata ->> 'courier' as courier, sent.tracking_number,
  jsonb_path_query_array(sent.metadata -> 'imeis' -> line.id, '$[*]') as imeis`

const FIRST_PARCEL = `left join lateral (
  select parcel.metadata, coalesce(
    (select min(tracking_number) from fulfillment_label where fulfillment_id = parcel.id and deleted_at is null),
    parcel.metadata ->> 'tracking_number'
  ) as tracking_number
  from ${PARCELS} where parcel.canceled_at is null order by parcel.created_at limit 1
) sent on true`

/** Every order that matches, however many they are, and their lines. */
export async function readExport(
  container: MedusaContainer,
  query: DeskQuery,
): Promise<{ orders: DeskRow[]; lines: ExportedLine[] }> {
  const matches = matchingOrders(container, query)
  const orders = await readRows(container, matches.clone().select("o.id"))
  const lines = await matches
    .joinRaw(`cross join ${LINES} ${FIRST_PARCEL}`)
    .orderByRaw(`o.display_id desc, ${LINE_ORDER}`)
    .select<ExportedLine[]>(databaseOf(container).raw(COLUMNS))
  return { orders, lines }
}
