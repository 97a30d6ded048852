import type { DeskLine, ParcelInput } from "#contract/desk"
import type { ReactNode } from "react"
import { useTabDraft } from "../../use-tab-draft"
import { orderApi } from "../addresses"
import { ImeiFields } from "../form/imei-fields"
import { imeisOut, phonesOf, readImeis, type TypedImeis } from "../form/imeis"
import { ReasonField } from "../form/reason-field"
import { useOrderWrite } from "../use-order-write"
import { CourierFields } from "./courier-fields"
import { TaskSheet, type TaskProps } from "./task-sheet"

export function ParcelSheet({ order, onClose }: TaskProps): ReactNode {
  const name = `${order.id}/parcel`
  const lines: DeskLine[] = order.status === "cancelled" ? [] : order.items
  const recorded: TypedImeis = Object.fromEntries(lines.map((line) => [line.id, imeisOut(line)]))
  const draft = useTabDraft(name, {
    courier: order.courier ?? "",
    tracking_number: order.tracking_number ?? "",
    imeis: recorded,
    reason: "",
  })
  const { values, change } = draft
  const phones = phonesOf(lines)
  const write = useOrderWrite({
    ...{ name, draft, onDone: onClose },
    send: (post, key) =>
      post(orderApi(order.id, "/parcel"), {
        ...{ key, ...values },
        imeis: readImeis(phones, values.imeis),
      } satisfies ParcelInput),
    what: "The correction",
    done: "Parcel saved",
  })
  return (
    <TaskSheet title={`Parcel of #${order.number}`} action="Save" {...{ order, write, onClose }}>
      {!order.pickup && <CourierFields typed={values} onChange={change} />}
      <ImeiFields lines={phones} typed={values.imeis} onChange={(imeis) => change({ imeis })} />
      <ReasonField
        usual={["Typing mistake", "Came later"]}
        value={values.reason}
        onText={(reason) => change({ reason })}
      />
    </TaskSheet>
  )
}
