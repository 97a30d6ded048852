import { Pencil, Phone } from "lucide-react"
import type { ReactNode } from "react"
import { Link } from "react-router"
import { whatsappLink } from "#contract/chat-links"
import type { DeskLine, DeskOrder } from "#contract/desk"
import { formatPaisa } from "#contract/shipping"
import { Parcel, SoldLines } from "~/entities/order/sold-lines"
import { OrderBalance, Rupees } from "~/entities/order/totals"
import { statementPath } from "~/staff/addresses"
import { localPhone, TextToCopy } from "~/staff/text"
import { BrandIcon } from "~/ui/brand-icon"
import { Button, buttonClass } from "~/ui/button"
import { Panel } from "~/ui/panel"
import { Tags } from "~/ui/tags"
import { BelowCost } from "./below-cost"
import { phonesOf } from "./imei-fields"
import type { UndoTarget } from "./step-dialogs"
import type { TaskProps } from "./task-dialog"
import { courierText, describeRecord } from "./words"
import { inReadingOrder } from "#contract/text"

const CONTACT = buttonClass({ variant: "secondary", size: "compact" })

export function CustomerPanel({ order, onTask }: PartProps): ReactNode {
  const { customer, record } = order
  const { name, phone, address, city, note } = customer
  const place = order.pickup ? "Pickup at the shop" : [address, city].filter(Boolean).join(", ")
  return (
    <Panel title="Customer" className="relative">
      <EditButton what="customer" order={order} onTask={onTask} />
      <div className="-mt-2 space-y-1 text-sm">
        <Detail text={name} className="text-base font-semibold" />
        <Detail text={phone ? localPhone(phone) : "No phone number"} className="tabular-nums" />
        <Detail text={place || "No address"} className="text-muted" />
        <Detail text={note && `“${note}”`} className="text-muted" />
      </div>
      {record && (
        <div className="mt-2">
          <Tags
            tags={[
              { tone: record.refused > 0 ? "warning" : "neutral", text: describeRecord(record) },
            ]}
          />
        </div>
      )}
      {phone && (
        <div className="mt-3 grid grid-cols-2 gap-3">
          <a href={`tel:${phone}`} className={CONTACT}>
            <Phone className="size-4" />
            Call
          </a>
          <a href={whatsappLink(phone)} target="_blank" rel="noreferrer" className={CONTACT}>
            <BrandIcon name="whatsapp" className="size-4" />
            WhatsApp
          </a>
        </div>
      )}
      <Parcel order={order} />
      {order.settlements.map(({ statement_id, outcome, charges, taxes, net }) => (
        <p key={statement_id + outcome} className="mt-2 text-sm text-muted">
          <Link to={statementPath(statement_id)} className="font-medium text-accent underline">
            The courier’s statement
          </Link>
          : {outcome}, charges {formatPaisa(charges)}, taxes {formatPaisa(taxes)}, net{" "}
          {formatPaisa(net)}.
        </p>
      ))}
      {hasParcel(order) && (
        <Button
          variant="ghost"
          size="compact"
          className="-ms-2 mt-1 -mb-2"
          onClick={() => onTask("parcel")}
        >
          {order.pickup ? "Edit IMEIs" : "Edit Tracking or IMEIs"}
        </Button>
      )}
      {order.status === "dispatched" && order.courier && (
        <details className="mt-1 -mb-2 open:mb-0">
          <summary className="py-3 text-sm font-medium text-accent">Text for the courier</summary>
          <TextToCopy text={courierText(order)} action="Copy for the Courier" />
        </details>
      )}
    </Panel>
  )
}

function hasParcel({ history, pickup, items, status }: DeskOrder): boolean {
  const hasPhones = status !== "cancelled" && phonesOf(items).length > 0
  return history.some((step) => step.status === "dispatched") && (!pickup || hasPhones)
}

function Detail({ text, className }: { text: string | undefined; className: string }): ReactNode {
  return (
    text && (
      <p className={className}>
        <bdi className="whitespace-pre-line">{inReadingOrder(text)}</bdi>
      </p>
    )
  )
}

export function ItemsPanel({ order, onTask }: PartProps): ReactNode {
  const more = (line: DeskLine): ReactNode => (
    <>
      {line.changed_price !== null && line.returned < line.quantity && (
        <p className="mt-1 text-warning">
          The shop’s price is now <Rupees amount={line.changed_price} />
        </p>
      )}
      {line.duplicates.map(({ imei, number }) => (
        <p key={imei + number} className="mt-1 text-warning">
          IMEI {imei} is also on order #{number}
        </p>
      ))}
      {order.status === "delivered" && line.returned < line.quantity && (
        <Button
          variant="ghost"
          size="compact"
          aria-label={`Return ${line.title}`}
          className="-ms-2 -mb-2"
          onClick={() => onTask({ returnLine: line.id })}
        >
          Return
        </Button>
      )}
    </>
  )
  return (
    <Panel title="Items" className="relative">
      <EditButton what="items" order={order} onTask={onTask} />
      <SoldLines lines={order.items} more={more} />
      {(order.status === "new" || order.status === "confirmed") && (
        <BelowCost lines={order.items} />
      )}
      <OrderBalance order={order} />
    </Panel>
  )
}

/** Stands in the corner of a `relative` panel, until the order is dispatched. */
function EditButton({
  order,
  onTask,
  what,
}: PartProps & { what: "items" | "customer" }): ReactNode {
  if (order.status !== "new" && order.status !== "confirmed") return null
  return (
    <Button
      variant="ghost"
      size="compact"
      aria-label={`Edit ${what}`}
      className="absolute end-2 top-2 md:end-4 md:top-4"
      onClick={() => onTask(`edit ${what}`)}
    >
      <Pencil className="size-4" />
      Edit
    </Button>
  )
}

export type Task =
  | "edit items"
  | "edit customer"
  | "dispatch"
  | "deliver"
  | "cancel"
  | "pay"
  | "pay back"
  | "adjust"
  | "parcel"
  | "mark returning"
  | "lose"
  | "plan"
  | { returnLine: string }
  | { target: UndoTarget }

export interface PartProps extends Pick<TaskProps, "order"> {
  onTask: (task: Task) => void
}
