import type { MedusaContainer } from "@medusajs/framework/types"
import type { DeskSummary } from "#contract/desk"
import { ORDER_STATUSES } from "#contract/order"
import { databaseOf } from "../../database"
import { sumOf } from "../../modules/chat-checkout/records"
import { SHOP_TIME_ZONE } from "./sql"

// Swedish is the locale that writes a day as ISO 8601 does.
const calendar = new Intl.DateTimeFormat("sv", { timeZone: SHOP_TIME_ZONE })

export async function readDeskSummary(container: MedusaContainer): Promise<DeskSummary> {
  const today = calendar.format()
  const month = today.slice(0, -2)
  const days = Array.from({ length: 31 }, (_, day) => month + String(day + 1).padStart(2, "0"))
  const database = databaseOf(container)
  const rows = await database("order_tally")
    .whereIn("name", [...ORDER_STATUSES, "unpaid", ...days])
    .select<({ name: string } & DeskSummary["unpaid"])[]>(
      database.raw("name, count, round(amount)::float as amount"),
    )
  const tallies = new Map(rows.map(({ name, ...tally }) => [name, tally]))
  const tally = (name: string): DeskSummary["unpaid"] =>
    tallies.get(name) ?? { count: 0, amount: 0 }
  const counts = { new: 0, confirmed: 0, dispatched: 0, delivered: 0, cancelled: 0 }
  for (const status of ORDER_STATUSES) counts[status] = tally(status).count
  return {
    counts,
    unpaid: tally("unpaid"),
    received: { today: tally(today).amount, month: sumOf(days, (day) => tally(day).amount) },
  }
}
