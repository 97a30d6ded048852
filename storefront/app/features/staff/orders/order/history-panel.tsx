import { DESK_FIELD_LENGTHS, type DeskEvent, type DeskOrder, type NoteInput } from "#contract/desk"
import { clsx } from "clsx"
import type { ReactNode } from "react"
import { Form } from "~/ui/form"
import { Panel } from "~/ui/panel"
import { RequiredField } from "~/ui/required-field"
import { orderApi } from "../addresses"
import { Refusal } from "../refusal"
import { useDraft } from "../../use-draft"
import { useOrderWrite } from "../use-order-write"
import { STATUS_NAMES, statusName } from "../words"
import { Signature } from "../../signature"

const EVENT_NAMES: Record<DeskEvent["kind"], string> = {
  ...STATUS_NAMES,
  new: "Placed",
  edited: "Edited",
  returned: "Returned",
  note: "Note",
}

export function HistoryPanel({ order }: { order: DeskOrder }): ReactNode {
  return (
    <Panel title="History and notes">
      <ol className="mb-4 space-y-3 text-sm">
        {order.events.map(({ kind, text, ...signed }, place) => (
          <li key={place} className={clsx(kind === "note" && "rounded-md bg-warning-soft p-3")}>
            <p className="font-medium">
              {kind === "dispatched" ? statusName(kind, order.pickup) : EVENT_NAMES[kind]}
            </p>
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
  const draft = useDraft(`${id}.note`, { text: "" })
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
