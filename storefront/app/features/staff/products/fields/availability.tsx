import type { ReactNode } from "react"
import { CheckField } from "~/ui/check-field"
import type { DraftProps } from "./draft-props"

export function Availability({ draft, edit }: DraftProps): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-2">
      <CheckField
        label="Mark as Sold Out"
        hint="Shoppers can't order it."
        checked={draft.sold_out}
        onCheck={(sold_out) => edit((old) => ({ ...old, sold_out }))}
      />
      <CheckField
        label="Hide"
        hint="Only staff see it, under Products."
        checked={draft.hidden}
        onCheck={(hidden) => edit((old) => ({ ...old, hidden }))}
      />
    </div>
  )
}
