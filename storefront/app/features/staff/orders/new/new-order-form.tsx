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
import { Refusal } from "../refusal"
import { useOrderWrite } from "../use-order-write"
import { CounterSheet, readSale, type TypedSale } from "./counter-sheet"

export function NewOrderForm({ atCounter }: { atCounter: boolean }): ReactNode {
  const navigate = useNavigate()
  const [selling, setSelling] = useState(false)
  const draft = useTabDraft<TypedSale>(atCounter ? "counter" : "phone", {
    ...blankTerms(useShop().delivery_charge),
    pickup: atCounter,
    method: "cash",
    reference: "",
    imeis: {},
  })
  const { values, change, key } = draft
  const order: NewOrder = { key, ...readTerms(values), ...(atCounter && readSale(values)) }
  const write = useOrderWrite({
    send: (post) => post(DESK_API, order),
    draft,
    done: atCounter ? "Sold" : "Order saved",
    onDone({ id }) {
      setSelling(false)
      void navigate(deskOrderPath(id), { replace: true, defaultShouldRevalidate: false })
    },
  })
  const action = atCounter ? "Take Payment" : "Save Order"
  return (
    <>
      <Form
        action={values.lines.length > 0 ? `${action} · ${formatRupees(totalOf(values))}` : action}
        busyLabel="Saving..."
        busy={write.busy}
        barClassName={`${THUMB_BAR} md:mx-0 md:px-0`}
        onSubmit={atCounter ? () => setSelling(true) : write.send}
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
        {!atCounter && <Refusal reason={write.refusal} />}
      </Form>
      {selling && <CounterSheet draft={draft} write={write} onClose={() => setSelling(false)} />}
    </>
  )
}
