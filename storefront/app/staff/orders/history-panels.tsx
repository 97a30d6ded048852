import { clsx } from "clsx"
import type { ReactNode } from "react"
import { useParams } from "react-router"
import {
  DESK_FIELD_LENGTHS,
  PAYMENT_METHOD_LABELS,
  type DeskAdjustment,
  type DeskEvent,
  type DeskPayment,
} from "#contract/desk"
import { formatRupees } from "#contract/money"
import { payableOf } from "#contract/order"
import { noteSchema } from "#contract/schemas/orders"
import { statusWords } from "~/entities/order/status-words"
import { takenOff } from "~/entities/order/totals"
import { useAccount } from "~/entities/session/account"
import { PURCHASES_PATH } from "~/staff/addresses"
import { useDraft } from "~/staff/drafts"
import { useOwnRules } from "~/staff/queries"
import { ActorAndTime } from "~/staff/text"
import { Button, ButtonLink } from "~/ui/button"
import { Field, Form } from "~/ui/form"
import { Panel } from "~/ui/panel"
import type { PartProps } from "./order-panels"
import { stepToUndo, UndoButton, type UndoTarget } from "./step-dialogs"
import { WriteOutcome } from "./task-dialog"
import { useOrderWrite } from "./use-order-write"
import { describeBalance } from "./words"

export function PaymentsPanel({ order, onTask }: PartProps): ReactNode {
  const { payments, adjustments, paid } = order
  const isOwner = useAccount().account?.role === "owner"
  const isOpen = order.balance > 0 && order.status !== "cancelled"
  const mayRefund = useOwnRules().refunds
  const goodwill = adjustments.filter(({ kind, refund_id }) => kind === "discount" && refund_id)
  const entries = [...adjustments.filter((each) => !goodwill.includes(each)), ...payments].sort(
    (a, b) => a.at.localeCompare(b.at),
  )
  return (
    <Panel title="Payments">
      <p className={clsx("-mt-2 mb-3 text-sm", order.balance < 0 ? "text-warning" : "text-muted")}>
        {payments.length === 0 && "Nothing received yet. "}
        {describeBalance(order.balance)}.
      </p>
      <ul className="space-y-4 text-sm">
        {entries.map((entry) => (
          <Entry
            key={entry.id}
            entry={entry}
            goodwill={goodwill.find(({ refund_id }) => refund_id === entry.id)}
            onTask={onTask}
          />
        ))}
      </ul>
      <div className="mt-4 flex gap-3 empty:hidden">
        {payableOf(order) > 0 && (
          <Button variant="soft" size="compact" className="grow" onClick={() => onTask("pay")}>
            Add a Payment
          </Button>
        )}
        {paid > 0 && mayRefund && (
          <Button
            variant="secondary"
            size="compact"
            className="grow"
            onClick={() => onTask("pay back")}
          >
            Add a Refund
          </Button>
        )}
      </div>
      <div className="-mx-2 mt-1 -mb-2 flex flex-wrap">
        <Button variant="ghost" size="compact" onClick={() => onTask("adjust")}>
          Change What Is Owed
        </Button>
        {isOpen && (
          <Button variant="ghost" size="compact" onClick={() => onTask("plan")}>
            {order.plan ? "Change the Plan" : "Pay in Parts"}
          </Button>
        )}
        {isOpen && isOwner && (
          <ButtonLink
            to={`${PURCHASES_PATH}/used?order=${order.id}`}
            variant="ghost"
            size="compact"
          >
            Take a Trade-In
          </ButtonLink>
        )}
      </div>
    </Panel>
  )
}

function wordsFor(
  entry: DeskPayment | DeskAdjustment,
): Record<"label" | "noun" | "consequence", string> {
  if ("kind" in entry) {
    const [label, noun] = entry.kind === "fee" ? ["Added to", "charge"] : ["Taken off", "discount"]
    return { label: `${label} the total`, noun, consequence: "The total is as it was without it." }
  }
  const method = PAYMENT_METHOD_LABELS[entry.method]
  const consequence = "It leaves the order, and its day’s total."
  if (entry.amount > 0) return { label: method, noun: "payment", consequence }
  return {
    label: `${method}, paid back`,
    noun: "refund",
    consequence: `${consequence} So does any change of the total that was recorded with it.`,
  }
}

function Entry(
  props: Pick<PartProps, "onTask"> & {
    entry: DeskPayment | DeskAdjustment
    goodwill?: DeskAdjustment
  },
): ReactNode {
  const { entry, goodwill, onTask } = props
  const { label, noun, consequence } = wordsFor(entry)
  const sum = formatRupees(Math.abs(entry.amount))
  const movesMoney = "method" in entry
  return (
    <li>
      <p className={clsx("flex justify-between gap-3", movesMoney ? "font-medium" : "text-muted")}>
        <span>{label}</span>
        <span className="shrink-0 tabular-nums">
          {entry.amount < 0 ? takenOff(-entry.amount) : sum}
        </span>
      </p>
      <bdi>{movesMoney ? entry.reference : entry.reason}</bdi>
      {goodwill && (
        <p className="text-muted">
          Taken off the total too
          {goodwill.reason && (
            <>
              : <bdi>{goodwill.reason}</bdi>
            </>
          )}
        </p>
      )}
      <div className="flex items-center justify-between gap-3">
        <ActorAndTime {...entry} />
        {movesMoney && entry.method === "trade_in" ? (
          <TradeInLink />
        ) : (
          <UndoButton
            target={{ entry: entry.id, name: `the ${noun} of ${sum}`, consequence }}
            onTask={onTask}
          />
        )}
      </div>
    </li>
  )
}

/** A trade-in is taken back by returning its purchase. */
function TradeInLink(): ReactNode {
  const { id = "" } = useParams()
  if (useAccount().account?.role !== "owner") return null
  return (
    <ButtonLink
      to={`${PURCHASES_PATH}?order=${id}`}
      variant="ghost"
      size="compact"
      className="-my-3 -me-2 shrink-0"
    >
      Its Purchase
    </ButtonLink>
  )
}

function nameEvent(kind: DeskEvent["kind"], pickup: boolean): string {
  switch (kind) {
    case "edited":
    case "returned":
    case "note":
    case "corrected":
    case "undone":
      return kind.charAt(0).toUpperCase() + kind.slice(1)
    default:
      return statusWords(kind, pickup).step
  }
}

const RETURN = {
  name: "this return",
  consequence: "Its units are the customer’s again, and its refund and deduction go too.",
}

export function HistoryPanel({ order, onTask }: PartProps): ReactNode {
  function undoTargetOf({ kind, id }: DeskEvent): UndoTarget | undefined {
    if (id) return { entry: id, ...RETURN }
    const isLastStep = kind === order.status && order.items.every(({ returned }) => returned === 0)
    return isLastStep ? stepToUndo(order) : undefined
  }

  return (
    <Panel title="History and notes">
      <ol className="mb-4 space-y-3 text-sm">
        {order.events.map((event, place) => {
          const { kind, text } = event
          const target = undoTargetOf(event)
          return (
            <li key={place} className={clsx(kind === "note" && "rounded-md bg-warning-soft p-3")}>
              <div className="flex items-center justify-between gap-3">
                <p className="font-medium">{nameEvent(kind, order.pickup)}</p>
                {target && <UndoButton target={target} onTask={onTask} />}
              </div>
              {text && (
                <p dir="auto" className="whitespace-pre-line">
                  {text}
                </p>
              )}
              <ActorAndTime {...event} />
            </li>
          )
        })}
      </ol>
      <NoteForm id={order.id} />
    </Panel>
  )
}

function NoteForm({ id }: { id: string }): ReactNode {
  const name = `${id}.note`
  const draft = useDraft(name, { text: "" })
  const { text } = draft.values
  const write = useOrderWrite({
    name,
    schema: noteSchema,
    send: (api, key) =>
      api("POST /admin/chat-orders/{id}/notes", { params: { id }, body: { key, text } }),
    what: "The note",
    draft,
    done: "Note added",
  })
  return (
    <Form
      action="Add Note"
      busyLabel="Adding..."
      variant="secondary"
      form={write.form}
      busy={write.busy}
      onSubmit={write.send}
    >
      <Field
        field="text"
        required
        label="Private note"
        placeholder="Only staff see this"
        rule={(typed) => !typed.trim() && "Write the note first."}
        rows={2}
        maxLength={DESK_FIELD_LENGTHS.note}
      />
      <WriteOutcome write={write} />
    </Form>
  )
}
