import type { NewOrder } from "#contract/desk"
import { formatRupees } from "#contract/money"
import { useState, type ReactNode } from "react"
import { useNavigate } from "react-router"
import { askedDetails } from "~/features/checkout/tidy-details"
import { useShop } from "~/features/shop/use-shop"
import { Button } from "~/ui/button"
import { Form } from "~/ui/form"
import { THUMB_BAR } from "../../thumb-bar"
import { useTabDraft } from "../../use-tab-draft"
import { DESK_API, deskOrderPath } from "../addresses"
import { CustomerFields } from "../form/customer-fields"
import { FieldGroup } from "../form/field-group"
import { blankTerms, readTerms, totalOf } from "../form/terms"
import { TermsFields } from "../form/terms-fields"
import { Outcome } from "../outcome"
import { useOrderWrite } from "../use-order-write"
import { CounterSheet, readSale, type TypedSale } from "./counter-sheet"

export function NewOrderForm({ atCounter }: { atCounter: boolean }): ReactNode {
  const navigate = useNavigate()
  const [asksPayment, setAsksPayment] = useState(false)
  const name = atCounter ? "counter" : "phone"
  const draft = useTabDraft<TypedSale>(name, {
    ...blankTerms(useShop().delivery_charge),
    pickup: atCounter,
    method: "cash",
    reference: "",
    imeis: {},
  })
  const { values, change } = draft
  // A sale that turns out to be saved empties the form.
  const selling = asksPayment && values.lines.length > 0
  const order = { ...readTerms(values), ...(atCounter && readSale(values)) }
  const write = useOrderWrite({
    name,
    send: (post, key) => post(DESK_API, { key, ...order } satisfies NewOrder),
    what: `The ${atCounter ? "sale" : "order"} of ${formatRupees(totalOf(values))}`,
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
        action={values.lines.length > 0 ? `${action} · ${formatRupees(totalOf(values))}` : action}
        busyLabel="Saving..."
        busy={write.busy}
        barClassName={`${THUMB_BAR} md:mx-0 md:px-0`}
        onSubmit={atCounter ? takePayment : write.send}
      >
        <TermsFields terms={values} atCounter={atCounter} onChange={change} />
        <FieldGroup title="Customer (optional)">
          <CustomerFields asked={askedDetails(values.pickup)} details={values} onChange={change} />
        </FieldGroup>
        {draft.touched && (
          <Button variant="ghost" size="compact" className="-ms-2" onClick={draft.discard}>
            Start Again
          </Button>
        )}
        {!selling && <Outcome write={write} />}
      </Form>
      {selling && (
        <CounterSheet draft={draft} write={write} onClose={() => setAsksPayment(false)} />
      )}
    </>
  )
}
