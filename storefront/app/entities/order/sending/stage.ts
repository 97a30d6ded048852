// The two things that a page says about an order: where the one on the page stands, and what
// sending it does to an earlier one.
import type { CartItem } from "#contract/checkout"
import { t } from "#contract/language"
import { turnOf, type ChatOrder } from "#contract/order"
import type { Progress, RecordedOrder } from "./progress"
import { isSameOrder, type OrderContents } from "./request"

export type Stage =
  | { name: "ready" }
  /** Pressed, and the shop's answer is awaited. */
  | { name: "waiting" }
  /** Pressed, and the shop can't be reached. The message goes without a number. */
  | { name: "unanswered" }
  | { name: "refused"; key: string; items: CartItem[]; was: number; reason?: string }
  /** Further presses reuse it. */
  | { name: "recorded"; order: RecordedOrder }

/** What the shop holds of an order. Until it has answered, the order is taken to be new. */
export type Standing = Pick<ChatOrder, "status" | "paid" | "parcel_state" | "items">

export function stageOf(
  { attempt, recorded }: Progress,
  contents: OrderContents,
  { status, failed }: Pick<Standing, "status"> & { failed: boolean },
): Stage {
  // A later press may have replaced it, even if the page has since been changed back.
  const isPending = attempt && !attempt.refused
  if (recorded && !isPending && status === "new" && isSameOrder(recorded.request, contents)) {
    return { name: "recorded", order: recorded }
  }
  if (!attempt) return { name: "ready" }
  const { key, items, expected_total: was } = attempt.request
  const { refused, reason } = attempt
  if (refused && !reason) return { name: "refused", key, was, items }
  if (!isSameOrder(attempt.request, contents)) return { name: "ready" }
  if (refused) return { name: "refused", key, was, items, reason }
  return { name: failed ? "unanswered" : "waiting" }
}

export interface EarlierOrder {
  number: number
  /** `null` if it belongs to somebody who has signed out. */
  token: string | null
  items: CartItem[]
  /** Whether the shop would take a new order in its place from whoever is here now. */
  replaceable: boolean
}

export interface Outcome {
  /** `told`: it would be replaced, but the shop is out of reach, so the message names it instead. */
  fate: "replaced" | "told" | "stays" | "cancelled"
  title: string
  text: string
}

export function outcomeFor(
  { number, replaceable }: EarlierOrder,
  standing: Standing,
  unreachable: boolean,
): Outcome {
  const { status, paid, items } = standing
  const name = `#${number}`
  const stays = (title: string): Outcome => ({
    fate: "stays",
    title,
    text: t("Sending now places a second order."),
  })
  if (status === "cancelled") {
    return {
      fate: "cancelled",
      title: t("Order {name} was cancelled", { name }),
      text: t("Sending now places a new order."),
    }
  }
  if (turnOf(standing, items) === "returned") return stays(t("Order {name} was returned", { name }))
  if (status !== "new") return stays(t(`Order ${name} is already ${status}`))
  if (paid > 0) return stays(t("Order {name} has a payment", { name }))
  if (!replaceable) return stays(t("This is already ordered, as {name}", { name }))
  if (unreachable) {
    const text = t("It can’t be changed just now, so your message asks the shop to change it.")
    return { fate: "told", title: t("Order {name} still stands", { name }), text }
  }
  const text = t("That one is different, and sending this one cancels it.")
  return { fate: "replaced", title: t("This replaces order {name}", { name }), text }
}
