import { MAX_HAND_CHANGES, type HandChange, type HandChanges } from "#contract/price-sheet"
import { useState, type ReactNode } from "react"
import { useSessionMutation } from "~/features/account/session/use-session-mutation"
import { countOf } from "~/lib/count-of"
import { Button } from "~/ui/button"
import { SteepDialog } from "../../steep-change"
import { THUMB_BAR } from "../../thumb-bar"
import { PRICES_API } from "../addresses"
import { useOpenSheet, type SheetAnswer } from "../use-sheet"
import type { EditProps } from "./cell"
import { mistakeIn, steepChangeIn, toChanges } from "./edits"

export function SaveBar({ edits, onEdits }: EditProps): ReactNode {
  const all = toChanges(edits)
  const waiting = new Set(all.slice(MAX_HAND_CHANGES).map((change) => change.variant_id))
  const wrong = edits.find(({ field, typed }) => mistakeIn(field, typed))
  const steep = edits.flatMap(
    (edit) => (!waiting.has(edit.variant_id) && steepChangeIn(edit)) || [],
  )
  const [asking, setAsking] = useState(false)
  const openSheet = useOpenSheet()
  const { mutate, isPending } = useSessionMutation({
    send: (api, changes: HandChange[]) =>
      api<SheetAnswer>(PRICES_API, { method: "POST", body: { changes } satisfies HandChanges }),
    failure: "Could not save the changes",
    onSuccess: () => onEdits(edits.filter((edit) => waiting.has(edit.variant_id))),
  })
  const blocked = isPending || Boolean(wrong)

  function save(): void {
    setAsking(false)
    mutate(all.slice(0, MAX_HAND_CHANGES), { onSuccess: ({ sheet }) => openSheet(sheet) })
  }

  if (all.length === 0 && !wrong) return null
  return (
    <div className={`${THUMB_BAR} space-y-2 md:mx-0 md:px-0`}>
      {wrong && (
        <p className="text-sm text-danger">
          <bdi className="font-medium">{wrong.name}</bdi>: {mistakeIn(wrong.field, wrong.typed)}
        </p>
      )}
      {waiting.size > 0 && (
        <p className="text-sm text-muted">
          {MAX_HAND_CHANGES} are saved at a time. The others wait here.
        </p>
      )}
      <div className="flex justify-end gap-2">
        <Button variant="secondary" disabled={isPending} onClick={() => onEdits([])}>
          Discard
        </Button>
        <Button
          className="max-md:grow"
          aria-disabled={blocked || undefined}
          onClick={() => blocked || (steep.length > 0 ? setAsking(true) : save())}
        >
          {isPending
            ? "Saving..."
            : wrong
              ? "Save"
              : `Save ${countOf(all.length - waiting.size, "Change")}`}
        </Button>
      </div>
      {asking && <SteepDialog changes={steep} onConfirm={save} onClose={() => setAsking(false)} />}
    </div>
  )
}
