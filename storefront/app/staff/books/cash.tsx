import { clsx } from "clsx"
import { ChevronLeft, ChevronRight } from "lucide-react"
import { useState, type ReactNode } from "react"
import { useNavigate, useSearchParams } from "react-router"
import { CASH_ENTRY_KINDS, type CashDay, type CashMovement } from "#contract/cash"
import { PAYMENT_METHOD_LABELS } from "#contract/desk"
import { formatRupees } from "#contract/money"
import { dayCloseSchema } from "#contract/schemas/books"
import { pastDay } from "#contract/schemas/fields"
import { formatPaisa } from "#contract/shipping"
import { addDays, formatShopDay, shopDay } from "#contract/time"
import { deskOrderPath } from "~/staff/addresses"
import { AmountField, rupeesIn } from "~/staff/amounts"
import { RowGroup } from "~/staff/link-row"
import { LoadStatus, useStaffQuery } from "~/staff/queries"
import { ActorAndTime, FigureList } from "~/staff/text"
import { Button, IconButton } from "~/ui/button"
import { FormDialog } from "~/ui/form"
import { TextField } from "~/ui/text-field"
import { BOOKS_KEY, ENTRY_NAMES, EntryDialog, EntryRow, useBookForm } from "./forms"

const MOVEMENT_NAMES: Record<CashMovement["kind"], string> = {
  ...ENTRY_NAMES,
  sale: "Received",
  order_refund: "Paid back",
  courier_charges: "Courier’s charges",
  payment: "Paid for stock",
}

export function CashPage(): ReactNode {
  const navigate = useNavigate()
  const [today] = useState(() => shopDay(Date.now()))
  const day = pastDay.safeParse(useSearchParams()[0].get("day")).data ?? today
  const query = useStaffQuery({
    queryKey: [BOOKS_KEY, "cash", day],
    read: (api) => api("GET /admin/cash", { query: { day } }),
  })
  const [task, setTask] = useState<"entry" | "close">()
  const cash = query.data?.cash
  const show = (next: string): void => void (next && navigate(`?day=${next}`, { replace: true }))
  const onClose = (): void => setTask(undefined)

  return (
    <div className="space-y-4">
      <div className="flex items-center gap-1">
        <IconButton
          icon={ChevronLeft}
          label="The day before"
          onClick={() => show(addDays(day, -1))}
        />
        <TextField
          type="date"
          label="Day"
          labelHidden
          max={today}
          className="grow"
          value={day}
          onText={show}
        />
        <IconButton
          icon={ChevronRight}
          label="The day after"
          disabled={day === today}
          onClick={() => show(addDays(day, 1))}
        />
      </div>
      <LoadStatus of="the day" query={query} />
      {cash && (
        <>
          <Drawer cash={cash} />
          <div className="grid grid-cols-2 gap-3">
            <Button variant="soft" size="compact" onClick={() => setTask("entry")}>
              Expense or Cash
            </Button>
            <Button size="compact" onClick={() => setTask("close")}>
              {cash.close ? "Count Again" : "Close the Day"}
            </Button>
          </div>
          {cash.methods.length > 0 && (
            <table className="w-full text-end text-sm tabular-nums">
              <thead className="text-muted">
                <tr className="*:pb-1 *:font-normal">
                  <th className="text-start">Method</th>
                  <th className="text-end">In</th>
                  <th className="text-end">Out</th>
                </tr>
              </thead>
              <tbody className="divide-y divide-line border-y border-line">
                {cash.methods.map(({ method, received, paid }) => (
                  <tr key={method} className="*:py-2 [&>td]:ps-3 [&>td]:whitespace-nowrap">
                    <th className="text-start font-medium">{PAYMENT_METHOD_LABELS[method]}</th>
                    <td>{formatRupees(received)}</td>
                    <td>{formatRupees(paid)}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          )}
          {cash.movements.length > 0 && (
            <RowGroup title="All that moved">
              {cash.movements.map(({ kind, method, subject, order_id, ...movement }, place) => (
                <EntryRow
                  key={movement.id ?? place}
                  {...movement}
                  title={MOVEMENT_NAMES[kind]}
                  detail={[subject, PAYMENT_METHOD_LABELS[method]].filter(Boolean).join(" · ")}
                  to={order_id ? deskOrderPath(order_id) : undefined}
                />
              ))}
            </RowGroup>
          )}
          {task === "entry" && (
            <EntryDialog
              kinds={[...CASH_ENTRY_KINDS]}
              day={day === today ? "" : day}
              onClose={onClose}
            />
          )}
          {task === "close" && <CloseDialog cash={cash} onClose={onClose} />}
        </>
      )}
    </div>
  )
}

function describeDifference(difference: number): string {
  return difference === 0
    ? "It matches"
    : `${formatRupees(Math.abs(difference))} ${difference < 0 ? "short" : "too much"}`
}

function Drawer({ cash: { methods, opening, expected, close } }: { cash: CashDay }): ReactNode {
  const { received = 0, paid = 0 } = methods.find(({ method }) => method === "cash") ?? {}
  return (
    <section aria-label="The drawer" className="rounded-lg bg-surface px-4 pt-2 pb-4 text-sm">
      <FigureList
        figures={[
          ["In the drawer at the start", formatPaisa(opening)],
          ["Cash in", formatPaisa(received)],
          ["Cash out", formatPaisa(-paid)],
          ["Should be there", formatPaisa(expected), true],
        ]}
      />
      {close && (
        <div role="status" className="mt-3 border-t border-line pt-3">
          <p
            className={clsx(
              "font-semibold",
              close.difference === 0 ? "text-success" : "text-warning",
            )}
          >
            Counted {formatRupees(close.counted)}. {describeDifference(close.difference)}.
          </p>
          <ActorAndTime {...close} />
          {close.counted - close.difference !== expected && (
            <p className="mt-1">Cash was recorded after this count.</p>
          )}
        </div>
      )}
    </section>
  )
}

function CloseDialog({
  cash: { day, expected },
  onClose,
}: {
  cash: CashDay
  onClose: () => void
}): ReactNode {
  const { draft, body, props } = useBookForm({
    name: `close.${day}`,
    fresh: { counted: "" },
    schema: dayCloseSchema.loose(),
    bodyOf: ({ counted }) => ({ day, counted: rupeesIn(counted) }),
    send: (api, { key, ...close }) => api("POST /admin/cash", { body: close }),
    done: "Day closed",
    onDone: onClose,
  })
  return (
    <FormDialog
      title={`Close ${formatShopDay(day)}`}
      action="Close the Day"
      onClose={onClose}
      {...props}
    >
      <AmountField
        field="counted"
        label="Cash in the drawer"
        required
        hint={
          draft.values.counted
            ? `${describeDifference(body.counted - expected)}.`
            : "Count it, and type what is there."
        }
      />
      <p className="text-sm text-muted">
        The next day starts with this. If you take cash home, record that as cash taken out.
      </p>
    </FormDialog>
  )
}
