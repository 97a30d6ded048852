import { useState, type ReactNode } from "react"
import { useNavigate } from "react-router"
import { PAYMENT_METHOD_LABELS, type NewOrder, type PaymentMethod } from "#contract/desk"
import { formatRupees } from "#contract/money"
import { newOrderSchema } from "#contract/schemas/orders"
import { askedDetails } from "~/entities/order/customer-details"
import { useShop } from "~/entities/shop/shop"
import { deskOrderPath } from "~/staff/addresses"
import { AmountField, MethodChoice, rupeesIn } from "~/staff/amounts"
import { ChipChoices } from "~/staff/chip-choices"
import { useDraft } from "~/staff/drafts"
import { THUMB_BAR } from "~/staff/styles"
import { Button } from "~/ui/button"
import { Form } from "~/ui/form"
import { CustomerFields, FieldGroup, MethodFields, type TypedMethod } from "./fields"
import { ImeiFields, readImeis, type Phones, type TypedImeis } from "./imei-fields"
import { blankPricing, readPricing, totalOf, type TypedPricing } from "./pricing"
import { PricingFields } from "./pricing-fields"
import { usePromotions } from "./promotions"
import { TaskDialog, WriteOutcome } from "./task-dialog"
import { useOrderWrite, type OrderWrite } from "./use-order-write"

export function NewOrderForm({ atCounter }: { atCounter: boolean }): ReactNode {
  const navigate = useNavigate()
  const [asksPayment, setAsksPayment] = useState(false)
  const name = atCounter ? "counter" : "phone"
  const draft = useDraft<TypedSale>(name, {
    ...blankPricing(useShop().delivery_charge),
    pickup: atCounter,
    method: "cash",
    reference: "",
    imeis: {},
    paid: "all",
    amount: "",
    also: { method: "jazzcash", amount: "" },
  })
  const { values } = draft
  // A sale that turns out to be saved empties the form.
  const selling = asksPayment && values.items.length > 0
  const offered = usePromotions(values)
  const total = totalOf(values, offered)
  const body = { ...readPricing(values), expected_total: total, ...(atCounter && readSale(values)) }
  const write = useOrderWrite({
    ...{ name, body, schema: newOrderSchema },
    send: (api, key) => api("POST /admin/chat-orders", { body: { key, ...body } }),
    what: `The ${atCounter ? "sale" : "order"} of ${formatRupees(total)}`,
    draft,
    done: atCounter ? "Sold" : "Order saved",
    onDone({ id }) {
      setAsksPayment(false)
      void navigate(deskOrderPath(id), { replace: true, defaultShouldRevalidate: false })
    },
  })

  function takePayment(): void {
    write.dismiss()
    setAsksPayment(true)
  }

  const action = atCounter ? "Take Payment" : "Save Order"
  return (
    <>
      <Form
        action={values.items.length > 0 ? `${action} · ${formatRupees(total)}` : action}
        busyLabel="Saving..."
        form={write.form}
        busy={write.busy}
        barClassName={`${THUMB_BAR} md:mx-0 md:px-0`}
        onSubmit={atCounter ? takePayment : write.send}
      >
        <PricingFields pricing={values} offered={offered} atCounter={atCounter} />
        <FieldGroup title="Customer (optional)">
          <CustomerFields asked={askedDetails(values.pickup)} />
        </FieldGroup>
        {draft.touched && (
          <Button variant="ghost" size="compact" className="-ms-2" onClick={draft.discard}>
            Start Again
          </Button>
        )}
        {!selling && <WriteOutcome write={write} />}
      </Form>
      {selling && (
        <CounterDialog
          sale={values}
          onPaid={(paid) => draft.change({ paid })}
          total={total}
          write={write}
          onClose={() => setAsksPayment(false)}
        />
      )}
    </>
  )
}

type TypedSale = TypedPricing &
  Required<TypedMethod> & {
    imeis: TypedImeis
    paid: keyof typeof PAID
    amount: string
    also: { method: PaymentMethod; amount: string }
  }

const PAID = { all: "In full", two: "Two methods", part: "A part, or later" }

interface CounterDialogProps {
  sale: TypedSale
  total: number
  onPaid: (paid: TypedSale["paid"]) => void
  write: OrderWrite
  onClose: () => void
}

function CounterDialog({ sale, total, onPaid, ...task }: CounterDialogProps): ReactNode {
  return (
    <TaskDialog title={`Take ${formatRupees(total)}`} action="Sold at the Counter" {...task}>
      <MethodFields />
      <ChipChoices legend="Paid" choices={PAID} value={sale.paid} onChoose={onPaid} />
      {sale.paid === "all" && (
        <p className="text-xs text-muted">For a trade-in or instalments, choose “{PAID.part}”.</p>
      )}
      {sale.paid === "part" && (
        <AmountField
          field="amount"
          label="Paid now"
          placeholder="0"
          most={total}
          hint="Add a trade-in, or a plan for the rest, on the next screen."
        />
      )}
      {sale.paid === "two" && (
        <>
          <MethodChoice field="also.method" legend="Second method" />
          <AmountField
            field="also.amount"
            label={`By ${PAYMENT_METHOD_LABELS[sale.also.method]}`}
            required
            least={1}
            most={total}
            hint={`The other ${formatRupees(Math.max(total - rupeesIn(sale.also.amount), 0))} by ${PAYMENT_METHOD_LABELS[sale.method]}.`}
          />
        </>
      )}
      <ImeiFields lines={phonesOf(sale)} typed={sale.imeis} />
      <p className="text-sm text-muted">
        This records it as delivered{sale.paid !== "part" && " and paid"}. After it, items can only
        be returned.
      </p>
    </TaskDialog>
  )
}

function readSale(sale: TypedSale): Pick<NewOrder, "counter"> {
  const { method, reference, imeis, paid, amount, also } = sale
  return {
    counter: {
      method,
      reference,
      amount: paid === "part" ? rupeesIn(amount) : undefined,
      also: paid === "two" ? { ...also, amount: rupeesIn(also.amount) } : undefined,
      imeis: readImeis(phonesOf(sale), imeis),
    },
  }
}

function phonesOf({ items }: TypedSale): Phones[] {
  return items.flatMap(({ is_phone, variant_id: id, title, choice, quantity }) =>
    is_phone && id ? { id, name: `${title} ${choice}`, quantity } : [],
  )
}
