import { DESK_FIELD_LENGTHS, type DeskEvent, type NoteInput } from "#contract/desk"
import { clsx } from "clsx"
import type { ReactNode } from "react"
import { statusWords } from "~/features/orders/status-words"
import { Form } from "~/ui/form"
import { Panel } from "~/ui/panel"
import { RequiredField } from "~/ui/required-field"
import { Signature } from "../../signature"
import { useTabDraft } from "../../use-tab-draft"
import { orderApi } from "../addresses"
import { Outcome } from "../outcome"
import type { PartProps } from "../tasks/open-task"
import { mistakenStep, UndoButton, type Mistake } from "../tasks/undo-sheet"
import { useOrderWrite } from "../use-order-write"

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
  function mistakeIn({ kind, id }: DeskEvent): Mistake | undefined {
    if (id) return { entry: id, ...RETURN }
    const isLastStep = kind === order.status && order.items.every(({ returned }) => returned === 0)
    return isLastStep ? mistakenStep(order) : undefined
  }

  return (
    <Panel title="History and notes">
      <ol className="mb-4 space-y-3 text-sm">
        {order.events.map((event, place) => {
          const { kind, text } = event
          const mistake = mistakeIn(event)
          return (
            <li key={place} className={clsx(kind === "note" && "rounded-md bg-warning-soft p-3")}>
              <div className="flex items-center justify-between gap-3">
                <p className="font-medium">{nameEvent(kind, order.pickup)}</p>
                {mistake && <UndoButton mistake={mistake} onTask={onTask} />}
              </div>
              {text && (
                <p dir="auto" className="whitespace-pre-line">
                  {text}
                </p>
              )}
              <Signature {...event} />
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
  const draft = useTabDraft(name, { text: "" })
  const { text } = draft.values
  const write = useOrderWrite({
    name,
    send: (post, key) => post(orderApi(id, "/notes"), { key, text } satisfies NoteInput),
    what: "The note",
    draft,
    done: "Note added",
  })
  return (
    <Form
      action="Add Note"
      busyLabel="Adding..."
      variant="secondary"
      busy={write.busy}
      onSubmit={write.send}
    >
      <RequiredField
        label="Private note"
        placeholder="Only staff see this"
        mistake="Write the note first."
        rows={2}
        maxLength={DESK_FIELD_LENGTHS.note}
        value={text}
        onText={(text) => draft.change({ text })}
      />
      <Outcome write={write} />
    </Form>
  )
}
