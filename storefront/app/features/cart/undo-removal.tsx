import type { ReactNode } from "react"
import { takeFocus } from "~/lib/take-focus"
import { Button } from "~/ui/button"
import { withRestored } from "./cart-edits"
import { countItems, describeCount, type CartLine } from "./cart-line"
import { changeCart } from "./stored-cart"

export interface Removal {
  before: CartLine[]
  taken: CartLine[]
}

interface UndoRemovalProps {
  removal: Removal
  onUndone: () => void
}

/** Takes the focus from the button that went with the line. */
export function UndoRemoval({ removal: { before, taken }, onUndone }: UndoRemovalProps): ReactNode {
  const what = taken.length === 1 ? taken[0]?.title : describeCount(countItems(taken))

  function undo(): void {
    changeCart((lines) => withRestored(lines, before, taken))
    onUndone()
  }

  return (
    <div
      ref={takeFocus}
      tabIndex={-1}
      className="my-3 flex items-center justify-between gap-3 rounded-md bg-surface py-1 ps-4 pe-1 text-sm outline-none"
    >
      <p className="min-w-0 truncate">
        Removed <bdi className="font-medium">{what}</bdi>
      </p>
      <Button variant="ghost" onClick={undo}>
        Undo
      </Button>
    </div>
  )
}
