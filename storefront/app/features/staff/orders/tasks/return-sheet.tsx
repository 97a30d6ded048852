import type { DeskLine, PaymentMethod, ReturnInput } from "#contract/desk"
import type { ReactNode } from "react"
import { Rupees } from "~/features/orders/rupees"
import { CheckField } from "~/ui/check-field"
import { Stepper } from "~/ui/stepper"
import { useTabDraft } from "../../use-tab-draft"
import { orderApi } from "../addresses"
import { AmountField } from "../form/amount-field"
import { MethodFields } from "../form/method-fields"
import { ReasonField } from "../form/reason-field"
import { rupeesIn } from "../form/terms"
import { useOrderWrite } from "../use-order-write"
import { refundDue } from "./refund-due"
import { TaskSheet, type TaskProps } from "./task-sheet"

interface TypedReturn {
  quantity: number
  restock: boolean
  /** Until it is typed in, it follows the quantity. */
  refund?: string
  method: PaymentMethod
  reason: string
}

const FRESH: TypedReturn = { quantity: 1, restock: true, method: "cash", reason: "" }

export function ReturnSheet({ order, line, onClose }: TaskProps & { line: DeskLine }): ReactNode {
  const draft = useTabDraft(`${line.id}.return`, FRESH)
  const { values, change, key } = draft
  const { quantity, restock, method } = values
  const refund = values.refund ?? String(refundDue(order, line, quantity))
  const reason = values.reason.trim() || undefined
  const input: ReturnInput = {
    ...{ key, line_id: line.id, quantity, restock, method, reason },
    refund: rupeesIn(refund),
  }
  const write = useOrderWrite({
    send: (post) => post(orderApi(order.id, "/returns"), input),
    draft,
    pinned: { refund },
    done: "Return recorded",
    onDone: onClose,
  })
  const kept = line.quantity - line.returned
  return (
    <TaskSheet
      title={`Return ${line.title}?`}
      action="Record the Return"
      {...{ order, write, onClose }}
    >
      <p className="text-muted">
        This can’t be undone. The customer has paid <Rupees amount={order.paid} /> for the order.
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
      <CheckField
        label="Put it back in stock"
        hint="Leave this off if it is faulty."
        checked={restock}
        onCheck={(restock) => change({ restock })}
      />
      <AmountField label="Refund now" value={refund} onText={(refund) => change({ refund })} />
      {input.refund > 0 && <MethodFields method={method} onChange={change} />}
      <ReasonField
        usual={["Faulty", "Wrong item", "Changed their mind"]}
        value={values.reason}
        onText={(reason) => change({ reason })}
      />
    </TaskSheet>
  )
}
