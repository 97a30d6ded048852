import { DESK_FIELD_LENGTHS, type DeskEvent, type DeskOrder, type NoteInput } from "#contract/desk"
import { clsx } from "clsx"
import type { ReactNode } from "react"
import { statusWords } from "~/features/orders/status-words"
import { Form } from "~/ui/form"
import { Panel } from "~/ui/panel"
import { RequiredField } from "~/ui/required-field"
import { Signature } from "../../signature"
import { useTabDraft } from "../../use-tab-draft"
import { orderApi } from "../addresses"
import { Refusal } from "../refusal"
import { useOrderWrite } from "../use-order-write"

function nameEvent(kind: DeskEvent["kind"], pickup: boolean): string {
  if (kind === "edited") return "Edited"
  if (kind === "returned") return "Returned"
  return kind === "note" ? "Note" : statusWords(kind, pickup).step
}

export function HistoryPanel({ order }: { order: DeskOrder }): ReactNode {
  return (
    <Panel title="History and notes">
      <ol className="mb-4 space-y-3 text-sm">
        {order.events.map(({ kind, text, ...signed }, place) => (
          <li key={place} className={clsx(kind === "note" && "rounded-md bg-warning-soft p-3")}>
            <p className="font-medium">{nameEvent(kind, order.pickup)}</p>
            {text && (
              <p dir="auto" className="whitespace-pre-line">
                {text}
              </p>
            )}
            <Signature {...signed} />
          </li>
        ))}
      </ol>
      <NoteForm id={order.id} />
    </Panel>
  )
}

function NoteForm({ id }: { id: string }): ReactNode {
  const draft = useTabDraft(`${id}.note`, { text: "" })
  const note: NoteInput = { key: draft.key, text: draft.values.text }
  const write = useOrderWrite({
    send: (post) => post(orderApi(id, "/notes"), note),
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
        value={note.text}
        onText={(text) => draft.change({ text })}
      />
      <Refusal reason={write.refusal} />
    </Form>
  )
}
