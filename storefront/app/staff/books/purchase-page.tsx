import { Printer } from "lucide-react"
import { useState, type ReactNode } from "react"
import { formatRupees } from "#contract/money"
import type { Purchase, PurchaseLine, Seller } from "#contract/purchases"
import { purchaseCorrectionSchema, purchaseReturnSchema } from "#contract/schemas/books"
import { formatShopTime } from "#contract/time"
import { useShop } from "~/entities/shop/shop"
import { deskOrderPath } from "~/staff/addresses"
import { LoadStatus, useStaffQuery } from "~/staff/queries"
import { DIALOG_BAR, ROW_LIST_CLASS } from "~/staff/styles"
import { ActorAndTime, FigureList, localPhone } from "~/staff/text"
import { Button, ButtonLink } from "~/ui/button"
import { CheckField } from "~/ui/choices"
import { FormDialog } from "~/ui/form"
import { Stepper } from "~/ui/stepper"
import { BOOKS_KEY, useBookForm } from "./forms"
import { readUnits, UnitFields } from "./new-purchase"

export function PurchasePage({ id }: { id: string }): ReactNode {
  const query = useStaffQuery({
    queryKey: [BOOKS_KEY, "purchase", id],
    read: (api) => api("GET /admin/purchases/{id}", { params: { id } }),
  })
  const [task, setTask] = useState<{ line: PurchaseLine; Dialog: typeof CorrectDialog }>()
  if (!query.data) return <LoadStatus of="the purchase" query={query} />

  const { purchase } = query.data
  const { number, supplier, seller, order, reference, lines, total } = purchase
  return (
    <>
      <div className="space-y-4 text-sm print:hidden">
        <section className="rounded-lg bg-surface p-4">
          <h2 className="text-lg font-semibold">
            #{number} <bdi>{supplier?.name ?? seller?.name}</bdi>
          </h2>
          <p dir="auto">
            {[reference, seller?.phone && localPhone(seller.phone), seller?.cnic, seller?.address]
              .filter(Boolean)
              .join(" · ")}
          </p>
          <ActorAndTime {...purchase} />
          <FigureList
            figures={[
              [
                lines.some(({ unit_cost }) => unit_cost === null)
                  ? "Total of known costs"
                  : "Total",
                formatRupees(total),
                true,
              ],
            ]}
          />
        </section>
        <div className="flex gap-3 *:flex-1 empty:hidden">
          {seller && (
            <Button size="compact" onClick={() => print()}>
              <Printer className="size-4" />
              Print the Slip
            </Button>
          )}
          {order && (
            <ButtonLink to={deskOrderPath(order.id)} variant="soft" size="compact">
              Order #{order.number}
            </ButtonLink>
          )}
          {supplier && (
            <ButtonLink to={`/staff/suppliers/${supplier.id}`} variant="soft" size="compact">
              Their Balance
            </ButtonLink>
          )}
        </div>
        <ul aria-label="Lines" className={ROW_LIST_CLASS}>
          {lines.map((line) => (
            <li key={line.id} className="px-4 pt-3 pb-1">
              <bdi className="font-semibold">{line.title}</bdi>
              <p className="tabular-nums">
                {line.quantity} ×{" "}
                {line.unit_cost === null ? "an unknown cost" : formatRupees(line.unit_cost)}
                {line.returned > 0 && `, ${line.returned} sent back`}
              </p>
              {line.imeis.length > 0 && (
                <p className="text-xs text-muted tabular-nums">IMEI {line.imeis.join(", ")}</p>
              )}
              <div role="group" aria-label={line.title} className="-ms-2 flex">
                <Button
                  variant="ghost"
                  size="compact"
                  onClick={() => setTask({ line, Dialog: CorrectDialog })}
                >
                  Correct
                </Button>
                {line.returned < line.quantity && (
                  <Button
                    variant="ghost"
                    size="compact"
                    onClick={() => setTask({ line, Dialog: SendBackDialog })}
                  >
                    Send Back
                  </Button>
                )}
                <ButtonLink
                  to={`/staff/products?edit=${line.product_id}`}
                  variant="ghost"
                  size="compact"
                >
                  Its Listing
                </ButtonLink>
              </div>
            </li>
          ))}
        </ul>
      </div>
      {seller && <Slip purchase={purchase} seller={seller} />}
      {task && (
        <task.Dialog purchase={purchase} line={task.line} onClose={() => setTask(undefined)} />
      )}
    </>
  )
}

interface LineDialogProps {
  purchase: Purchase
  line: PurchaseLine
  onClose: () => void
}

function CorrectDialog({ purchase: { id }, line, onClose }: LineDialogProps): ReactNode {
  const { props } = useBookForm({
    name: `${line.id}.correct`,
    fresh: {
      lines: [
        {
          quantity: String(line.quantity),
          unit_cost: String(line.unit_cost ?? ""),
          imeis: line.imeis.join("\n"),
        },
      ],
    },
    schema: purchaseCorrectionSchema,
    bodyOf: ({ lines }) => ({
      lines: lines.map((typed) => ({ id: line.id, ...readUnits(typed) })),
    }),
    send: (api, body) => api("POST /admin/purchases/{id}", { params: { id }, body }),
    done: "Purchase corrected",
    onDone: onClose,
  })
  return (
    <FormDialog title={line.title} action="Save" onClose={onClose} {...props}>
      <UnitFields place={0} />
      <p className="text-sm text-muted">
        For a mistake. The stock, the bill and the profit of what you have sold of it all follow. If
        none came, type 0.
      </p>
    </FormDialog>
  )
}

function SendBackDialog({
  purchase: { id, supplier, order },
  line,
  onClose,
}: LineDialogProps): ReactNode {
  const { draft, props } = useBookForm({
    name: `${line.id}.return`,
    fresh: { quantity: 1, imeis: [] as string[] },
    schema: purchaseReturnSchema,
    bodyOf: (typed) => ({ ...typed, line_id: line.id }),
    send: (api, body) => api("POST /admin/purchases/{id}/returns", { params: { id }, body }),
    done: "Sent back",
    onDone: onClose,
  })
  const { quantity, imeis } = draft.values
  const kept = line.quantity - line.returned
  const sum = formatRupees(quantity * (line.unit_cost ?? 0))
  return (
    <FormDialog
      title={`Send back ${line.title}?`}
      action="Yes, It Has Gone Back"
      barClassName={DIALOG_BAR}
      onClose={onClose}
      {...props}
    >
      {kept > 1 && (
        <Stepper
          title={line.title}
          quantity={quantity}
          most={kept}
          onChange={(next) => draft.change({ quantity: next })}
        />
      )}
      {quantity < kept &&
        line.imeis.map((imei) => (
          <CheckField
            key={imei}
            label={`IMEI ${imei}`}
            checked={imeis.includes(imei)}
            onCheck={(on) =>
              draft.change({ imeis: on ? [...imeis, imei] : imeis.filter((each) => each !== imei) })
            }
          />
        ))}
      <p className="text-muted">
        It leaves the stock.{" "}
        {supplier
          ? `You owe ${supplier.name} ${sum} less.`
          : order
            ? `Its ${sum} no longer counts as paid on order #${order.number}.`
            : `You get ${sum} back, the way that you paid it.`}
      </p>
    </FormDialog>
  )
}

/** On paper only. */
function Slip({
  purchase: { number, at, lines, total, order },
  seller,
}: {
  purchase: Purchase
  seller: Seller
}): ReactNode {
  const { name, contacts } = useShop()
  const facts = {
    Phone: lines.map(({ title }) => title).join(", "),
    IMEI: lines.flatMap(({ imeis }) => imeis).join(", "),
    Price: `${formatRupees(total)}${order ? `, taken off order #${order.number}` : ""}`,
    Seller: seller.name,
    CNIC: seller.cnic,
    "Mobile number": seller.phone && localPhone(seller.phone),
    Address: seller.address,
  }
  return (
    <article className="hidden space-y-6 print:block">
      <div>
        <p dir="auto" className="text-2xl font-bold">
          {name}
        </p>
        <p dir="auto">{contacts.address}</p>
        <p className="mt-3 font-semibold">
          Purchase slip #{number}, {formatShopTime(at)}
        </p>
      </div>
      <dl className="divide-y border-y">
        {Object.entries(facts).map(([fact, value]) => (
          <div key={fact} className="flex gap-4 py-2">
            <dt className="w-32 shrink-0">{fact}</dt>
            <dd dir="auto" className="font-semibold">
              {value}
            </dd>
          </div>
        ))}
      </dl>
      <p>
        This phone is mine, and I am free to sell it. It is not stolen or pledged, and no instalment
        is unpaid on it. I have been paid the price above.
      </p>
      <div className="grid grid-cols-2 gap-10 pt-16 *:border-t *:pt-1">
        <p>Seller’s signature and thumb</p>
        <p>For the shop</p>
      </div>
    </article>
  )
}
