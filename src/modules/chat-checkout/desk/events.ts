import type { DeskEvent } from "#contract/desk"
import type { ChatOrder, OrderStatus } from "#contract/order"
import { sentParcels } from "../progress"
import { timeOf, type ChangeRecord, type Moment, type OrderRecord, type Ticket } from "../records"

interface Sources {
  order: OrderRecord
  ticket: Ticket
  view: ChatOrder
  /** The confirmed ones, with their actions. */
  changes: ChangeRecord[]
  notes: { text: string; written_by: string | null; created_at: Moment }[]
}

/** Oldest first. Each `by` is still an id. */
export function eventsOf({ order, ticket, view, changes, notes }: Sources): DeskEvent[] {
  const signers: Record<OrderStatus, string | null> = {
    new: ticket.entered_by,
    confirmed: ticket.confirmed_by,
    dispatched: sentParcels(order)[0]?.created_by ?? null,
    delivered: ticket.delivered_by,
    cancelled: ticket.cancelled_by,
  }
  const events: DeskEvent[] = [
    ...view.history.map(({ status: kind, at }) => {
      return {
        kind,
        at,
        by: signers[kind],
        text: kind === "cancelled" ? ticket.cancel_reason : null,
      }
    }),
    ...changes.flatMap((change) => eventOf(change, order)),
    ...notes.map(({ text, written_by, created_at }): DeskEvent => {
      return { kind: "note", at: timeOf(created_at), by: written_by, text }
    }),
  ]
  return events.sort((a, b) => a.at.localeCompare(b.at))
}

function eventOf(change: ChangeRecord, order: OrderRecord): DeskEvent[] {
  const at = timeOf(change.confirmed_at ?? change.created_at)
  const by = change.confirmed_by ?? change.created_by ?? null
  switch (change.change_type as string) {
    case "edit":
    case "update_order":
    case "exchange":
    case "claim":
      return [{ kind: "edited", at, by, text: change.description || "In the dashboard" }]
    case "return_receive": {
      const lines = change.actions
        .filter(({ action }) => action.startsWith("RECEIVE_"))
        .map(({ action, details }) => {
          const line = order.items.find(({ id }) => id === details?.reference_id)
          const fate = action === "RECEIVE_RETURN_ITEM" ? "back in stock" : "not restocked"
          return `${Number(details?.quantity)} × ${line?.title}, ${fate}`
        })
      // A customer's request for a return comes with a receipt of nothing.
      if (lines.length === 0) return []
      const text = [...lines, change.description].filter(Boolean).join("\n")
      return [{ kind: "returned", at, by, text }]
    }
    default:
      return []
  }
}
