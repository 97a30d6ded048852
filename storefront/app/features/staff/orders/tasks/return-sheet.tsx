import { saysFaulty, type DeskLine, type PaymentMethod, type ReturnInput } from "#contract/desk"
import { formatRupees } from "#contract/money"
import { refundDue, worthOfReturn } from "#contract/order"
import type { ReactNode } from "react"
import { Rupees } from "~/features/orders/rupees"
import { CheckField } from "~/ui/check-field"
import { Stepper } from "~/ui/stepper"
import { useTabDraft } from "../../use-tab-draft"
import { orderApi } from "../addresses"
import { AmountField } from "../form/amount-field"
import { RestChoices } from "../form/choices"
import { imeisOut } from "../form/imeis"
import { MethodFields, refundMethodOf } from "../form/method-fields"
import { ReasonField } from "../form/reason-field"
import { rupeesIn } from "../form/terms"
import { useOrderWrite } from "../use-order-write"
import { TaskSheet, type TaskProps } from "./task-sheet"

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

export function ReturnSheet({ order, line, onClose }: TaskProps & { line: DeskLine }): ReactNode {
  const name = `${line.id}.return`
  const draft = useTabDraft<TypedReturn>(name, { ...FRESH, method: refundMethodOf(order) })
  const { values, change } = draft
  const { method, reason, restock = !saysFaulty(reason) } = values
  const kept = line.quantity - line.returned
  const quantity = Math.min(values.quantity, Math.max(kept, 1))
  const worth = worthOfReturn(line, quantity)
  const due = refundDue(order, line, quantity)
  const typed = values.refund ?? String(due)
  const refund = rupeesIn(typed)
  const rest = Math.max(due - refund, 0)
  const given = order.adjustments.reduce(
    (sum, { kind, amount }) => sum + (kind === "discount" ? amount : 0),
    0,
  )
  const out = imeisOut(line)
  const imeis = quantity < kept ? values.imeis.filter((imei) => out.includes(imei)) : undefined
  const write = useOrderWrite({
    ...{ name, draft, onDone: onClose },
    send: (post, key) =>
      post(orderApi(order.id, "/returns"), {
        ...{ key, line_id: line.id, quantity, imeis, restock, refund, method, reason },
        keep: values.keeps ? rest : 0,
      } satisfies ReturnInput),
    what: `The return of ${quantity}, with ${formatRupees(refund)} paid back,`,
    done: "Return recorded",
  })
  return (
    <TaskSheet
      title={`Return ${line.title}?`}
      action="Record the Return"
      {...{ order, write, onClose }}
    >
      <p className="text-muted">
        The customer has paid <Rupees amount={order.paid} /> for the order. What comes back cost{" "}
        <Rupees amount={worth} />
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
      <ReasonField
        usual={["Faulty", "Wrong item", "Changed their mind"]}
        value={reason}
        onText={(reason) => change({ reason })}
      />
      <CheckField
        label="Put it back in stock"
        hint={restock ? "It goes on sale again." : "It does not go on sale again."}
        checked={restock}
        onCheck={(restock) => change({ restock })}
      />
      <AmountField label="Refund now" value={typed} onText={(refund) => change({ refund })} />
      {rest > 0 && (
        <RestChoices rest={rest} keeps={values.keeps} onChoose={(keeps) => change({ keeps })} />
      )}
      {refund > 0 && <MethodFields method={method} onChange={change} />}
    </TaskSheet>
  )
}
