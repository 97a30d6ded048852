import { clsx } from "clsx"
import JsBarcode from "jsbarcode"
import { Printer } from "lucide-react"
import type { ReactNode } from "react"
import { useSearchParams } from "react-router"
import type { DeskRow } from "#contract/desk"
import { formatRupees } from "#contract/money"
import { toCollect } from "#contract/plans"
import { describeVariant } from "#contract/product"
import { bookingProblem, MAX_BULK_ORDERS } from "#contract/shipping"
import { formatShopDate } from "#contract/time"
import { useShop } from "~/entities/shop/shop"
import { countOf } from "~/lib/count-of"
import { ProblemList } from "~/staff/bulk"
import { ChipChoices } from "~/staff/chip-choices"
import { useDraft } from "~/staff/drafts"
import { LoadStatus } from "~/staff/queries"
import { localPhone } from "~/staff/text"
import { Button } from "~/ui/button"
import { unbookable } from "./parcels"
import { useDeskOrders } from "./queries"
import { describeBalance } from "./words"
import { inReadingOrder } from "#contract/text"

const KINDS = { labels: "Labels", slips: "Packing slips" }
const PAPERS = { a4: "A4", small: "4 × 6 in" }

interface Options {
  kind: keyof typeof KINDS
  paper: keyof typeof PAPERS
}

const PAGE_RULES = { a4: "size: A4; margin: 8mm", small: "size: 4in 6in; margin: 3mm" }
const LABELS_ON_A4 = 4

export function PrintPage(): ReactNode {
  const asked =
    useSearchParams()[0]
      .get("number")
      ?.match(/[1-9]\d{0,8}/g) ?? []
  const query = useDeskOrders({ number: asked.map(Number), limit: MAX_BULK_ORDERS })
  const {
    values: { kind, paper },
    change,
  } = useDraft<Options>("print", { kind: "labels", paper: "a4" }, "browser")
  if (!query.data) return <LoadStatus of="the orders" query={query} />

  const all = [...query.data.orders].reverse()
  const orders = kind === "labels" ? all.filter((order) => !bookingProblem(order)) : all
  const gone = asked.filter((number) => !all.some((order) => order.number === Number(number)))
  const problems = [
    ...(kind === "labels" ? unbookable(all) : []),
    ...gone.map((number) => ({ name: `#${number}`, problem: "There is no such order." })),
  ]
  const perPage = kind === "labels" && paper === "a4" ? LABELS_ON_A4 : 1
  const pages = orders.flatMap((_, place) =>
    place % perPage === 0 ? [orders.slice(place, place + perPage)] : [],
  )
  const Sheet = kind === "labels" ? Label : PackingSlip

  return (
    <>
      <style>{`@media print { @page { ${PAGE_RULES[paper]} } }`}</style>
      <div className="mb-4 space-y-3 print:hidden">
        <ChipChoices
          legend="What"
          choices={KINDS}
          value={kind}
          onChoose={(kind) => change({ kind })}
        />
        <ChipChoices
          legend="Paper"
          choices={PAPERS}
          value={paper}
          onChoose={(paper) => change({ paper })}
        />
        <ProblemList title="Left out" problems={problems} />
        <Button
          size="large"
          className="w-full"
          disabled={orders.length === 0}
          onClick={() => print()}
        >
          <Printer className="size-5" />
          Print {countOf(orders.length, kind === "labels" ? "Label" : "Slip")}
        </Button>
      </div>
      {pages.map((page) => (
        <div
          key={page[0]?.id}
          className={clsx(
            "mb-3 grid grid-cols-1 gap-3 not-last:break-after-page print:mb-0",
            perPage > 1 && "sm:grid-cols-2 print:grid-cols-2",
          )}
        >
          {page.map((order) => (
            <Sheet key={order.id} order={order} />
          ))}
        </div>
      ))}
    </>
  )
}

function Sender(): ReactNode {
  const { name, contacts } = useShop()
  const phone = contacts.phone ?? contacts.whatsapp
  return (
    <p className="text-xs">
      <bdi className="font-semibold">{name}</bdi> {phone && localPhone(phone)}
      <bdi className="line-clamp-2">{contacts.address}</bdi>
    </p>
  )
}

/** It doesn't say what is inside, which would tell a thief. */
function Label({ order }: { order: DeskRow }): ReactNode {
  const { name, phone = "", address, city } = order.customer
  return (
    <article
      aria-label={`Label of #${order.number}`}
      className="flex min-w-0 break-inside-avoid flex-col divide-y border-2 *:p-3 print:min-h-[134mm]"
    >
      <p className="flex justify-between gap-2 text-lg font-bold">
        <bdi className="truncate">{order.courier}</bdi> <span>#{order.number}</span>
      </p>
      <div className="grow">
        <p className="text-xs">To</p>
        <p dir="auto" className="text-lg leading-tight font-bold">
          {name}
        </p>
        <p className="text-lg font-semibold tabular-nums">{localPhone(phone)}</p>
        <p dir="auto" className="leading-snug">
          {inReadingOrder(address ?? "")}
        </p>
        <p dir="auto" className="mt-1 text-xl leading-tight font-bold uppercase">
          {city}
        </p>
      </div>
      <p className="text-xl font-bold tabular-nums">
        {toCollect(order) > 0
          ? `Collect ${formatRupees(toCollect(order))}`
          : "Paid: collect nothing"}
      </p>
      {order.tracking_number && <Barcode text={order.tracking_number} />}
      <Sender />
    </article>
  )
}

function Barcode({ text }: { text: string }): ReactNode {
  // With `valid`, a text that no barcode can hold leaves only the digits under it.
  const draw = (svg: SVGSVGElement | null): void =>
    void (
      svg &&
      JsBarcode(svg, text, {
        displayValue: false,
        height: 56,
        margin: 0,
        marginLeft: 20,
        marginRight: 20,
        valid: () => {},
      })
    )
  return (
    <div className="text-center font-semibold tabular-nums">
      <svg ref={draw} aria-hidden className="mx-auto h-14 max-w-full" />
      {text}
    </div>
  )
}

function PackingSlip({ order }: { order: DeskRow }): ReactNode {
  const { name, phone, address, city, note } = order.customer
  return (
    <article
      aria-label={`Slip of #${order.number}`}
      className="space-y-3 border border-line p-4 text-sm print:border-0 print:p-1"
    >
      <Sender />
      <p className="flex items-baseline justify-between gap-2 border-b pb-2">
        <b className="text-lg">Order #{order.number}</b>{" "}
        {order.status === "cancelled" ? "CANCELLED" : formatShopDate(order.created_at)}
      </p>
      <p dir="auto">
        {inReadingOrder(
          [name, phone && localPhone(phone), address, city].filter(Boolean).join(", "),
        )}
      </p>
      {note && <p dir="auto">“{inReadingOrder(note)}”</p>}
      <ul className="divide-y divide-line border-y">
        {order.lines.map((line, place) => (
          <li key={place} className="break-inside-avoid py-2">
            <b>
              {line.quantity} × <bdi>{describeVariant(line, line)}</bdi>
            </b>
            {line.warranty && <p dir="auto">Warranty: {line.warranty}</p>}
            {line.imeis.length > 0 && <p className="tabular-nums">IMEI {line.imeis.join(", ")}</p>}
          </li>
        ))}
      </ul>
      <p className="flex justify-between gap-2 font-semibold tabular-nums">
        <span>Total {formatRupees(order.total)}</span> <span>{describeBalance(order.balance)}</span>
      </p>
    </article>
  )
}
