import { useState, type ReactNode } from "react"
import { formatRupees } from "#contract/money"
import { offerFor } from "#contract/plan-offer"
import { MAX_PLAN_PARTS, monthlyParts, type PlanPart } from "#contract/plans"
import { planSchema } from "#contract/schemas/orders"
import { addMonths, shopDay } from "#contract/time"
import { useShop } from "~/entities/shop/shop"
import { AmountField, RupeeField, rupeesIn } from "~/staff/amounts"
import { useDraft } from "~/staff/drafts"
import { Button } from "~/ui/button"
import { Field } from "~/ui/form"
import { TextField } from "~/ui/text-field"
import { TaskDialog, type TaskProps } from "./task-dialog"
import { useOrderWrite } from "./use-order-write"

interface TypedPart {
  day: string
  amount: string
}

interface TypedPlan {
  fee: string
  advance: string
  months: string
  first: string
  /** Until one is typed in, they follow the fields above. */
  parts: TypedPart[] | null
}

const asTyped = ({ day, amount }: PlanPart): TypedPart => ({ day, amount: String(amount) })

export function PlanDialog({ order, onClose }: TaskProps): ReactNode {
  const [today] = useState(() => shopDay(Date.now()))
  const { plans } = useShop()
  const offer = order.plan ? undefined : offerFor(order.total, plans)
  const name = `${order.id}/plan`
  const draft = useDraft<TypedPlan>(name, {
    fee: String((offer && offer.total - order.total) || ""),
    advance: String(Math.max(offer?.advance ?? 0, order.paid) || ""),
    months: String(offer?.months ?? 3),
    first: addMonths(today, 1),
    parts: order.plan?.parts.map(asTyped) ?? null,
  })
  const { values } = draft
  const fee = rupeesIn(values.fee)
  const total = order.total + fee
  const months = Math.min(Math.max(rupeesIn(values.months), 1), MAX_PLAN_PARTS - 1)
  const monthly = monthlyParts(
    total,
    Math.min(rupeesIn(values.advance), total),
    months,
    today,
    /^2\d{3}-/.test(values.first) ? values.first : undefined,
  )
  const typed = values.parts ?? monthly.map(asTyped)
  const parts = typed
    .map(({ day, amount }) => ({ day, amount: rupeesIn(amount) }))
    .filter(({ amount }) => amount > 0)
  const gap = total - parts.reduce((sum, { amount }) => sum + amount, 0)
  const body = { parts: parts.length > 0 ? parts : null, fee }

  const write = useOrderWrite({
    ...{ name, body, schema: planSchema, onDone: onClose },
    draft: { ...draft, change: (change) => draft.change({ ...change, parts: null }) },
    send: (api, key) =>
      api("POST /admin/chat-orders/{id}/plan", {
        params: { id: order.id },
        body: { key, ...body },
      }),
    what: "The plan",
    done: "Plan saved",
  })
  const edit = (place: number, change: Partial<TypedPart>): void =>
    draft.change({ parts: typed.map((part, at) => (at === place ? { ...part, ...change } : part)) })

  return (
    <TaskDialog
      title="Pay in parts"
      action={body.parts ? `Save · ${formatRupees(total)} in all` : "Take the Plan Away"}
      {...{ order, write, onClose }}
    >
      <div className="grid grid-cols-2 gap-3">
        <AmountField field="advance" label="Advance" placeholder="0" most={total} />
        <Field field="months" label="Months" inputMode="numeric" />
        <Field field="first" type="date" label="First month’s day" />
        <AmountField field="fee" label="Extra charge" placeholder="0" />
      </div>
      <ul aria-label="Parts" className="space-y-2">
        {typed.map(({ day, amount }, place) => (
          <li key={place} className="grid grid-cols-2 gap-3">
            <TextField
              type="date"
              label={`Day ${place + 1}`}
              labelHidden
              value={day}
              onText={(text) => edit(place, { day: text })}
            />
            <RupeeField
              label={`Amount ${place + 1}`}
              labelHidden
              value={amount}
              onText={(text) => edit(place, { amount: text })}
            />
          </li>
        ))}
      </ul>
      {body.parts && gap !== 0 && (
        <p role="status" className="text-sm text-warning">
          They come to {formatRupees(Math.abs(gap))} {gap > 0 ? "less" : "more"} than the total.
        </p>
      )}
      <p className="text-sm text-muted">
        Payments fill the earliest part first. This records none: add the advance as a payment when
        you have it.
      </p>
      {order.plan && body.parts && (
        <Button
          variant="ghost"
          size="compact"
          className="-ms-2"
          onClick={() => draft.change({ parts: [], fee: "" })}
        >
          Remove All Parts
        </Button>
      )}
    </TaskDialog>
  )
}
