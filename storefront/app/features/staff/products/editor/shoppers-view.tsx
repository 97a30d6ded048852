import { shoppersView } from "#contract/shoppers-view"
import { Eye } from "lucide-react"
import type { ReactNode } from "react"
import { Notice } from "~/ui/notice"
import { nameVariant } from "../draft/differences"
import { toForm } from "../draft/to-form"
import type { Work } from "./stored-work"

/** More variants than this are counted, and not named. */
const MOST_NAMED = 3

/** Says where shoppers will see something other than what is typed into the form. */
export function ShoppersView({ work: { base, draft } }: { work: Work }): ReactNode {
  const { variants, sold_out } = toForm(draft)
  const namesByNote = new Map<string, string[]>()
  for (const variant of variants) {
    const sale = base?.variants.find(({ id }) => id === variant.id)?.sale
    const offered = {
      ...variant,
      sale,
      price: variant.price || null,
      sold_out: sold_out || variant.sold_out,
    }
    for (const note of shoppersView(offered)) {
      namesByNote.set(note, [...(namesByNote.get(note) ?? []), nameVariant(variant)])
    }
  }
  if (namesByNote.size === 0) return null
  return (
    <Notice role="status" tone="info" icon={Eye} title="What shoppers see">
      {[...namesByNote].map(([note, names]) => (
        <p key={note}>
          {names.length < variants.length && (
            <bdi className="font-medium">
              {names.length > MOST_NAMED ? `${names.length} variants` : names.join("; ")}:{" "}
            </bdi>
          )}
          {note}
        </p>
      ))}
    </Notice>
  )
}
