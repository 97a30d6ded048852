import { useId, useState, type ReactNode } from "react"
import { USUAL_COURIERS } from "#contract/couriers"
import { DESK_FIELD_LENGTHS, type DeskLine, type DeskOrder } from "#contract/desk"
import { parcelSchema, stepSchema } from "#contract/schemas/orders"
import { trimDetails } from "~/entities/order/customer-details"
import type { Api } from "~/lib/api"
import { useField } from "~/lib/form"
import { useDraft } from "~/staff/drafts"
import { ScanButton } from "~/staff/scanner"
import { ignoreEnter } from "~/staff/search-field"
import { TextToCopy } from "~/staff/text"
import { Field } from "~/ui/form"
import { CustomerFields, ReasonField } from "./fields"
import { ImeiFields, imeisOut, phonesOf, readImeis, type TypedImeis } from "./imei-fields"
import { TaskDialog, type TaskProps } from "./task-dialog"
import { useOrderWrite } from "./use-order-write"
import { courierText } from "./words"

export function DispatchDialog({ order, onClose }: TaskProps): ReactNode {
  const fresh = {
    customer: order.customer,
    courier: "",
    tracking_number: "",
    imeis: {} as TypedImeis,
  }
  const name = `${order.id}.dispatch`
  const draft = useDraft(name, fresh)
  const { values } = draft
  const [lacksDetails] = useState(!order.customer.phone || !order.customer.address)
  const customer = lacksDetails ? trimDetails(values.customer, false) : order.customer
  const phones = phonesOf(order.items)

  const { courier, tracking_number } = values
  const body = {
    status: "dispatched" as const,
    courier,
    tracking_number,
    imeis: readImeis(phones, values.imeis),
  }

  async function send(api: Api, key: string): Promise<{ order: DeskOrder }> {
    const params = { id: order.id }
    const mended = JSON.stringify(customer) !== JSON.stringify(trimDetails(order.customer, false))
    if (lacksDetails && mended) {
      await api("POST /admin/chat-orders/{id}", {
        params,
        body: { revision: order.revision, customer },
      })
    }
    return api("POST /admin/chat-orders/{id}/status", { params, body: { key, ...body } })
  }

  const done = order.pickup ? "Ready for pickup" : "Order dispatched"
  const write = useOrderWrite({
    ...{ name, send, draft, body, schema: stepSchema, done, onDone: onClose },
    what: "The dispatch",
  })
  return (
    <TaskDialog
      title={order.pickup ? `Is #${order.number} ready for pickup?` : `Dispatch #${order.number}`}
      action={order.pickup ? "Yes, It Is Ready" : "Dispatch Now"}
      {...{ order, write, onClose }}
    >
      {!order.pickup && (
        <>
          <CourierFields />
          {lacksDetails && (
            <CustomerFields
              asked={["name", "phone", "city", "address"]}
              byCourier={(courier + tracking_number).trim() !== ""}
            />
          )}
          {customer.phone && customer.address && (
            <TextToCopy text={courierText({ ...order, customer })} action="Copy for the Courier" />
          )}
        </>
      )}
      <ImeiFields lines={phones} typed={values.imeis} />
      <p className="text-sm text-muted">After this, the order can no longer be edited.</p>
    </TaskDialog>
  )
}

export function ParcelDialog({ order, onClose }: TaskProps): ReactNode {
  const name = `${order.id}/parcel`
  const lines: DeskLine[] = order.status === "cancelled" ? [] : order.items
  const recorded: TypedImeis = Object.fromEntries(lines.map((line) => [line.id, imeisOut(line)]))
  const draft = useDraft(name, {
    courier: order.courier ?? "",
    tracking_number: order.tracking_number ?? "",
    imeis: recorded,
    reason: "",
  })
  const { values } = draft
  const phones = phonesOf(lines)
  const body = { ...values, imeis: readImeis(phones, values.imeis) }
  const write = useOrderWrite({
    ...{ name, draft, body, schema: parcelSchema, onDone: onClose },
    send: (api, key) =>
      api("POST /admin/chat-orders/{id}/parcel", {
        params: { id: order.id },
        body: { key, ...body },
      }),
    what: "The correction",
    done: "Parcel saved",
  })
  return (
    <TaskDialog title={`Parcel of #${order.number}`} action="Save" {...{ order, write, onClose }}>
      {!order.pickup && <CourierFields />}
      <ImeiFields lines={phones} typed={values.imeis} />
      <ReasonField usual={["Typing mistake", "Came later"]} />
    </TaskDialog>
  )
}

function CourierFields(): ReactNode {
  const list = useId()
  const { onChange } = useField("tracking_number")
  return (
    <div className="space-y-3">
      <Field
        field="courier"
        label="Courier"
        placeholder="Optional"
        list={list}
        maxLength={DESK_FIELD_LENGTHS.courier}

        onKeyDown={ignoreEnter}
      />
      <div className="flex items-start gap-1">
        <Field
          className="grow"
          field="tracking_number"
          label="Tracking number"
          placeholder="Optional"
          autoComplete="off"
          maxLength={DESK_FIELD_LENGTHS.tracking_number}

          onKeyDown={ignoreEnter}
        />
        <ScanButton of="a tracking number" onScan={onChange} className="mt-8" />
      </div>
      <datalist id={list}>
        {USUAL_COURIERS.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </div>
  )
}
