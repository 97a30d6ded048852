import type { ReactNode } from "react"
import { saysFaulty, type DeskLine, type PaymentMethod } from "#contract/desk"
import { formatRupees } from "#contract/money"
import { refundDue, returnValue } from "#contract/order"
import { returnSchema } from "#contract/schemas/orders"
import { Rupees } from "~/entities/order/totals"
import { AmountField, rupeesIn } from "~/staff/amounts"
import { useDraft } from "~/staff/drafts"
import { useOwnRules } from "~/staff/queries"
import { CheckField } from "~/ui/choices"
import { Stepper } from "~/ui/stepper"
import { MethodFields, ReasonField, refundMethodOf, RestChoices } from "./fields"
import { imeisOut } from "./imei-fields"
import { TaskDialog, type TaskProps } from "./task-dialog"
import { useOrderWrite } from "./use-order-write"

interface TypedReturn {
  quantity: number
  imeis: string[]
  /** Until it is chosen, it follows the reason. */
  restock?: boolean
  /** Until it is typed in, it follows the quantity. */
  refund?: string
  keeps: boolean
  method: PaymentMethod
  reason: string
}

const FRESH = { quantity: 1, imeis: [], keeps: false, reason: "" }

export function ReturnDialog({ order, line, onClose }: TaskProps & { line: DeskLine }): ReactNode {
  const name = `${line.id}.return`
  const draft = useDraft<TypedReturn>(name, { ...FRESH, method: refundMethodOf(order) })
  const { values, change } = draft
  const { method, reason, restock = !saysFaulty(reason) } = values
  const kept = line.quantity - line.returned
  const quantity = Math.min(values.quantity, Math.max(kept, 1))
  const worth = returnValue(line, quantity)
  const due = refundDue(order, line, quantity)
  const mayRefund = useOwnRules().refunds
  const typed = mayRefund ? (values.refund ?? String(due)) : "0"
  const refund = rupeesIn(typed)
  const rest = Math.max(due - refund, 0)
  const given = order.adjustments.reduce(
    (sum, { kind, amount }) => sum + (kind === "discount" ? amount : 0),
    0,
  )
  const out = imeisOut(line)
  const imeis = quantity < kept ? values.imeis.filter((imei) => out.includes(imei)) : undefined
  const keep = values.keeps ? rest : 0
  const body = { line_id: line.id, quantity, imeis, restock, refund, keep, method, reason }
  const write = useOrderWrite({
    ...{ name, body, schema: returnSchema, onDone: onClose },
    draft: { ...draft, values: { ...values, refund: typed } },
    send: (api, key) =>
      api("POST /admin/chat-orders/{id}/returns", {
        params: { id: order.id },
        body: { key, ...body },
      }),
    what: `The return of ${quantity}, with ${formatRupees(refund)} paid back,`,
    done: "Return recorded",
  })
  return (
    <TaskDialog
      title={`Return ${line.title}?`}
      action="Record the Return"
      {...{ order, write, onClose }}
    >
      <p className="text-muted">
        The customer has paid <Rupees amount={order.paid} /> for the order
        {order.refunded > 0 && ", less refunds"}. What comes back cost <Rupees amount={worth} />
        {line.cost < line.total && ", after its share of the discount"}.
        {given > 0 &&
          worth <= order.total &&
          ` The order was later lowered by ${formatRupees(given)}. If that was for this item, refund that much less.`}
        {order.balance > 0 && " The return first comes off what is still due."}
      </p>
      {kept > 1 && (
        <div className="flex items-center justify-between gap-3">
          <p className="text-sm font-medium">How many of the {kept}</p>
          <Stepper
            title={line.title}
            quantity={quantity}
            most={kept}
            onChange={(quantity) => change({ quantity })}
          />
        </div>
      )}
      {imeis && out.length > 0 && (
        <fieldset className="tabular-nums">
          <legend className="text-sm font-medium">Which came back? Dial *#06# on it.</legend>
          {out.map((imei) => (
            <CheckField
              key={imei}
              label={`IMEI ${imei}`}
              checked={imeis.includes(imei)}
              onCheck={(checked) =>
                change({ imeis: checked ? [...imeis, imei] : imeis.filter((i) => i !== imei) })
              }
            />
          ))}
        </fieldset>
      )}
      <ReasonField usual={["Faulty", "Wrong item", "Changed their mind"]} />
      <CheckField
        label="Put it back in stock"
        hint={restock ? "It goes on sale again." : "It does not go on sale again."}
        checked={restock}
        onCheck={(restock) => change({ restock })}
      />
      {mayRefund ? (
        <AmountField label="Refund now" field="refund" />
      ) : (
        due > 0 && <p className="text-sm text-muted">An owner records the refund afterwards.</p>
      )}
      {rest > 0 && mayRefund && (
        <RestChoices rest={rest} keeps={values.keeps} onChoose={(keeps) => change({ keeps })} />
      )}
      {refund > 0 && <MethodFields />}
    </TaskDialog>
  )
}
