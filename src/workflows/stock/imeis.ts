import type { MedusaContainer } from "@medusajs/framework/types"
import type { ReturnInput } from "#contract/desk"
import { databaseOf } from "../../database"
import type { ImeiRecord, LineRecord, OrderRecord } from "../../domain/orders/records"
import { unitsReturned } from "../../domain/orders/status"
import { imeisReturned, isOut, unitsAmong } from "../../domain/stock/imeis"
import { notAllowed } from "../../errors"
import { findNotRestocked, findSentBack, readImeiRecords } from "../../queries/stock/imeis"

const TABLE = "imei_record"

export function alreadySold({ imei, number }: ImeiRecord): never {
  notAllowed(
    `IMEI ${imei} was sold on order #${number}, and has not come back. Check the number, or record its return there first.`,
  )
}

/** Marks these as the units that came back, and so the line's others as not being those. */
async function markReturned(
  container: MedusaContainer,
  records: ImeiRecord[],
  { line_id, order_id, units }: { line_id: string; order_id: string; units: number },
  return_id: string | null,
): Promise<void> {
  const database = databaseOf(container)
  const ids = records.map(({ id }) => id)
  await database(TABLE).whereIn("id", ids).update({ returned_at: new Date(), return_id })
  await database(TABLE)
    .where({ order_id, line_id, returned_at: null })
    .increment("outlasted", units)
}

/** A phone that is here to be sold is the one that came back unnamed, if its line has such a one. */
export async function requireInShop(container: MedusaContainer, imeis: string[]): Promise<void> {
  if (imeis.length === 0) return
  const aside = await findNotRestocked(container, imeis)
  if (aside) {
    notAllowed(
      `IMEI ${aside.imei} came back on order #${aside.number}, and was not put back in stock. If it is fit to sell, add it to the product's stock first.`,
    )
  }
  const gone = await findSentBack(container, imeis)
  if (gone) {
    notAllowed(
      `IMEI ${gone.imei} was sent back, on purchase #${gone.number}. Check the number, or receive the phone again first.`,
    )
  }
  const out = (await readImeiRecords(container, { imei: imeis })).filter(isOut)
  for (const records of Map.groupBy(out, ({ line_id }) => line_id).values()) {
    const units = unitsAmong(records)
    const sold = records.find(({ unnamed }) => unnamed < units)
    if (sold) alreadySold(sold)
    await markReturned(container, records, { ...records[0]!, units }, null)
  }
}

/** `imeis` are by line id. Refuses one that is out on any order. */
export async function recordImeis(
  container: MedusaContainer,
  order: OrderRecord,
  created_by: string,
  imeis: Record<string, string[]>,
  parcelOf: (lineId: string) => string,
): Promise<void> {
  const rows = order.items.flatMap((line) =>
    (imeis[line.id] ?? []).map((imei) => ({
      ...{ imei, order_id: order.id, line_id: line.id, parcel_id: parcelOf(line.id), created_by },
      outlasted: unitsReturned(line),
    })),
  )
  if (rows.length === 0) return
  await requireInShop(container, Object.values(imeis).flat())
  await databaseOf(container)(TABLE).insert(rows)
}

export async function forgetImeis(
  container: MedusaContainer,
  records: ImeiRecord[],
): Promise<void> {
  const ids = records.map(({ id }) => id)
  await databaseOf(container)(TABLE).whereIn("id", ids).delete()
}

export async function returnImeis(
  container: MedusaContainer,
  order: OrderRecord,
  line: LineRecord,
  returnId: string,
  request: ReturnInput,
): Promise<void> {
  const records = imeisReturned(order, line, request)
  const place = { order_id: order.id, line_id: line.id, units: request.quantity }
  if (records) await markReturned(container, records, place, returnId)
}

/** For a return that is undone, after which the line has `returned` units back. */
export async function unreturnImeis(
  container: MedusaContainer,
  order_id: string,
  line_id: string,
  { return_id, returned }: { return_id: string; returned: number },
): Promise<void> {
  const database = databaseOf(container)
  await database(TABLE)
    .where({ order_id, return_id })
    .update({ returned_at: null, return_id: null })
  await database(TABLE)
    .where({ order_id, line_id })
    .update({ outlasted: database.raw("least(outlasted, ?)", [returned]) })
}

/** Gives a sale the own costs of the phones that it is now known to have been. */
export async function recostSale(container: MedusaContainer, orderId: string): Promise<void> {
  const database = databaseOf(container)
  const { rows } = await database.raw<{ rows: { id: string }[] }>(
    `update stock_movement set imeis = array(
      select imei from imei_record record join fulfillment parcel on parcel.id = parcel_id
      where record.order_id = :orderId and parcel.canceled_at is null)
    where id in (select max(id) from stock_movement where order_id = :orderId and reason = 'sale' group by inventory_item_id)
    returning id`,
    { orderId },
  )
  for (const { id } of rows) await database.raw("select revalue_from(?)", [id])
}
