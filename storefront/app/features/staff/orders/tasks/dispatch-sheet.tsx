import type { CustomerDetails } from "#contract/checkout"
import type { DeskOrder, OrderEdit, OrderStep } from "#contract/desk"
import { useState, type ReactNode } from "react"
import { tidyDetails } from "~/features/checkout/tidy-details"
import { TextToCopy } from "../../text-to-copy"
import { useTabDraft } from "../../use-tab-draft"
import { orderApi } from "../addresses"
import { CustomerFields } from "../form/customer-fields"
import { ImeiFields } from "../form/imei-fields"
import { phonesOf, readImeis, type TypedImeis } from "../form/imeis"
import { useOrderWrite, type Post } from "../use-order-write"
import { CourierFields, type TypedCourier } from "./courier-fields"
import { courierText } from "./courier-text"
import { TaskSheet, type TaskProps } from "./task-sheet"

type TypedDispatch = CustomerDetails & TypedCourier & { imeis: TypedImeis }

export function DispatchSheet({ order, onClose }: TaskProps): ReactNode {
  const fresh = { ...order.customer, courier: "", tracking_number: "", imeis: {} }
  const name = `${order.id}.dispatch`
  const draft = useTabDraft<TypedDispatch>(name, fresh)
  const { values, change } = draft
  const [lacksDetails] = useState(!order.customer.phone || !order.customer.address)
  const customer = lacksDetails ? tidyDetails(values, false) : order.customer
  const phones = phonesOf(order.items)

  async function send(post: Post, key: string): Promise<DeskOrder> {
    const mended = JSON.stringify(customer) !== JSON.stringify(tidyDetails(order.customer, false))
    if (lacksDetails && mended) {
      await post(orderApi(order.id), { revision: order.revision, customer } satisfies OrderEdit)
    }
    return post(orderApi(order.id, "/status"), {
      key,
      status: "dispatched",
      courier: values.courier.trim() || undefined,
      tracking_number: values.tracking_number.trim() || undefined,
      imeis: readImeis(phones, values.imeis),
    } satisfies OrderStep)
  }

  const done = order.pickup ? "Ready for pickup" : "Order dispatched"
  const write = useOrderWrite({ name, send, draft, what: "The dispatch", done, onDone: onClose })
  return (
    <TaskSheet
      title={order.pickup ? `Is #${order.number} ready for pickup?` : `Dispatch #${order.number}`}
      action={order.pickup ? "Yes, It Is Ready" : "Dispatch Now"}
      {...{ order, write, onClose }}
    >
      {!order.pickup && (
        <>
          <CourierFields typed={values} onChange={change} />
          {lacksDetails && (
            <CustomerFields
              asked={["name", "phone", "city", "address"]}
              details={values}
              byCourier={(values.courier + values.tracking_number).trim() !== ""}
              onChange={change}
            />
          )}
          {customer.phone && customer.address && (
            <TextToCopy text={courierText({ ...order, customer })} action="Copy for the Courier" />
          )}
        </>
      )}
      <ImeiFields lines={phones} typed={values.imeis} onChange={(imeis) => change({ imeis })} />
      <p className="text-sm text-muted">After this, the order can no longer be edited.</p>
    </TaskSheet>
  )
}
