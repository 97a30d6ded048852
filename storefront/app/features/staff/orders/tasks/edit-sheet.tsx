import type { OrderEdit } from "#contract/desk"
import { formatRupees } from "#contract/money"
import type { ReactNode } from "react"
import { askedDetails } from "~/features/checkout/tidy-details"
import { useShop } from "~/features/shop/use-shop"
import { Button } from "~/ui/button"
import { useTabDraft } from "../../use-tab-draft"
import { orderApi } from "../addresses"
import { CustomerFields } from "../form/customer-fields"
import { changedTerms, totalOf, typedTermsOf, type TypedTerms } from "../form/terms"
import { TermsFields } from "../form/terms-fields"
import { useOrderWrite } from "../use-order-write"
import { TaskSheet, type TaskProps } from "./task-sheet"

export function EditSheet(props: TaskProps & { customerOnly?: boolean }): ReactNode {
  const { order, customerOnly, onClose } = props
  const saved = typedTermsOf(order, useShop().delivery_charge)
  const name = `${order.id}.${customerOnly ? "customer" : "items"}`
  const draft = useTabDraft<TypedTerms & { revision?: string }>(name, saved)
  const { values } = draft
  // That of the first change, so that a save can't undo what a colleague did meanwhile, unseen.
  const revision = values.revision ?? order.revision
  const edit: OrderEdit = { revision, ...changedTerms(saved, values) }
  const change = (typed: Partial<TypedTerms>): void => draft.change({ ...typed, revision })
  const write = useOrderWrite({
    name,
    send: (post, key) => post(orderApi(order.id), { key, ...edit }),
    what: "The edit",
    draft,
    done: "Order saved",
    onConflict: () => draft.change({ revision: undefined }),
    onDone: onClose,
  })
  return (
    <TaskSheet
      title={`Edit #${order.number}`}
      action={customerOnly ? "Save" : `Save · ${formatRupees(totalOf(values) + order.fees)}`}
      {...{ order, write, onClose }}
    >
      {customerOnly ? (
        <CustomerFields asked={askedDetails(false)} details={values} onChange={change} />
      ) : (
        <TermsFields terms={values} onChange={change} />
      )}
      {draft.touched && (
        <Button variant="ghost" size="compact" className="-ms-2" onClick={draft.discard}>
          Discard My Changes
        </Button>
      )}
    </TaskSheet>
  )
}
