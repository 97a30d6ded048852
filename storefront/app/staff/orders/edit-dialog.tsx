import type { ReactNode } from "react"
import type { OrderEdit } from "#contract/desk"
import { formatRupees } from "#contract/money"
import { orderEditSchema } from "#contract/schemas/orders"
import { askedDetails } from "~/entities/order/customer-details"
import { useShop } from "~/entities/shop/shop"
import { useDraft } from "~/staff/drafts"
import { Button } from "~/ui/button"
import { CustomerFields } from "./fields"
import { changedPricing, totalOf, typedPricingOf, type TypedPricing } from "./pricing"
import { PricingFields } from "./pricing-fields"
import { usePromotions } from "./promotions"
import { TaskDialog, type TaskProps } from "./task-dialog"
import { useOrderWrite } from "./use-order-write"

export function EditDialog(props: TaskProps & { customerOnly?: boolean }): ReactNode {
  const { order, customerOnly, onClose } = props
  const saved = typedPricingOf(order, useShop().delivery_charge)
  const name = `${order.id}.${customerOnly ? "customer" : "items"}`
  const draft = useDraft<TypedPricing & { revision?: string }>(name, saved)
  const { values } = draft
  // That of the first change, so that a save can't undo what a colleague did meanwhile, unseen.
  const revision = values.revision ?? order.revision
  const body: OrderEdit = { revision, ...changedPricing(saved, values) }
  const afresh = usePromotions(values, order)
  const { discount = 0, label = null } = order.promotion ?? {}
  // They are worked out again only with other lines or another code.
  const offered =
    "items" in body || "code" in body
      ? { ...afresh, discount_label: afresh.discount_label ?? label }
      : { ...afresh, discount, discount_label: label }
  if (body.discount !== undefined && values.promotions) body.discount += offered.discount

  const write = useOrderWrite({
    ...{ name, body, schema: orderEditSchema },
    send: (api, key) =>
      api("POST /admin/chat-orders/{id}", { params: { id: order.id }, body: { key, ...body } }),
    what: "The edit",
    draft: { ...draft, change: (typed) => draft.change({ ...typed, revision }) },
    done: "Order saved",
    onConflict: () => draft.change({ revision: undefined }),
    onDone: onClose,
  })
  return (
    <TaskDialog
      title={`Edit #${order.number}`}
      action={
        customerOnly ? "Save" : `Save · ${formatRupees(totalOf(values, offered) + order.fees)}`
      }
      {...{ order, write, onClose }}
    >
      {customerOnly ? (
        <CustomerFields asked={askedDetails(false)} />
      ) : (
        <PricingFields pricing={values} offered={offered} />
      )}
      {draft.touched && (
        <Button variant="ghost" size="compact" className="-ms-2" onClick={draft.discard}>
          Discard My Changes
        </Button>
      )}
    </TaskDialog>
  )
}
