import { model } from "@medusajs/framework/utils"
import { CHANNELS } from "#contract/checkout"
import { LOCALES } from "#contract/language"

/** What Medusa's order has no place for. Its `id` is the order's. */
export const OrderExtension = model.define(
  { name: "OrderExtension", tableName: "chat_ticket" },
  {
    id: model.id().primaryKey(),
    token: model.text().unique(),
    /** Of what was first asked for, which staff's later edits of the order don't change. */
    items_digest: model.text(),
    channel: model.enum([...CHANNELS, "phone", "counter", "medusa"]),
    pickup: model.boolean(),
    locale: model.enum([...LOCALES]).default("en"),
    confirmed_at: model.dateTime().nullable(),
    entered_by: model.text().nullable(),
    confirmed_by: model.text().nullable(),
    delivered_by: model.text().nullable(),
    cancelled_by: model.text().nullable(),
    cancel_reason: model.text().nullable(),
    /** A list of `OrderPromotion`. */
    promotions: model.json<object>().nullable(),
    /** A list of `PlanPart`, earliest first. */
    plan: model.json<object>().nullable(),
  },
)
