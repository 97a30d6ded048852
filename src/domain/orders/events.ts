import {
  PAYMENT_METHOD_LABELS,
  type DeskAdjustment,
  type DeskEvent,
  type DeskPayment,
} from "#contract/desk"
import { formatRupees } from "#contract/money"
import type { ChatOrder, OrderStatus } from "#contract/order"
import {
  timeOf,
  type ChangeRecord,
  type Note,
  type OrderExtensionRecord,
  type OrderRecord,
} from "./records"
import { lastReturnOf } from "./returns"
import { sentParcels } from "./status"

interface Sources {
  order: OrderRecord
  extension: OrderExtensionRecord
  view: ChatOrder
  /** Those that stand, with their actions. */
  changes: ChangeRecord[]
  notes: Note[]
}

/** Oldest first. Each `by` is still an id. */
export function eventsOf({ order, extension, view, changes, notes }: Sources): DeskEvent[] {
  const actors: Record<OrderStatus, string | null> = {
    new: extension.entered_by,
    confirmed: extension.confirmed_by,
    dispatched: sentParcels(order)[0]?.created_by ?? null,
    delivered: extension.delivered_by,
    cancelled: extension.cancelled_by,
  }
  const events: DeskEvent[] = [
    ...view.history.map(({ status: kind, at }) => {
      return {
        kind,
        at,
        by: actors[kind],
        text: kind === "cancelled" ? extension.cancel_reason : null,
      }
    }),
    ...changes.flatMap((change) => eventOf(change, order, change === lastReturnOf(changes))),
    ...notes.map(({ kind, text, written_by, created_at }): DeskEvent => {
      return { kind, at: timeOf(created_at), by: written_by, text }
    }),
  ]
  return events.sort((a, b) => a.at.localeCompare(b.at))
}

function eventOf(change: ChangeRecord, order: OrderRecord, canBeUndone: boolean): DeskEvent[] {
  const at = timeOf(change.confirmed_at ?? change.created_at)
  const by = change.confirmed_by ?? change.created_by ?? null
  switch (change.change_type) {
    case "edit":
    case "update_order":
    case "exchange":
    case "claim":
      return [{ kind: "edited", at, by, text: change.description || "In the dashboard" }]
    case "return_receive": {
      const lines = describeReturn(change, order)
      // A customer's request for a return comes with a receipt of nothing.
      if (lines.length === 0) return []
      const text = [...lines, change.description].filter(Boolean).join("\n")
      return [{ kind: "returned", at, by, text, id: canBeUndone ? change.id : undefined }]
    }
    default:
      return []
  }
}

export function describeReturn(change: ChangeRecord, order: OrderRecord): string[] {
  return change.actions
    .filter(({ action }) => action.startsWith("RECEIVE_"))
    .map(({ action, details }) => {
      const line = order.items.find(({ id }) => id === details?.reference_id)
      const outcome = action === "RECEIVE_RETURN_ITEM" ? "back in stock" : "not restocked"
      return `${Number(details?.quantity)} × ${line?.title}, ${outcome}`
    })
}

export function describeEntry(entry: DeskPayment | DeskAdjustment): string {
  const sum = formatRupees(Math.abs(entry.amount))
  if ("kind" in entry) return `A ${entry.kind} of ${sum}`
  const how = [PAYMENT_METHOD_LABELS[entry.method], entry.reference].filter(Boolean).join(", ")
  return `A ${entry.amount > 0 ? "payment" : "refund"} of ${sum} (${how})`
}
