import { useState, type ReactNode } from "react"
import { formatRupees } from "#contract/money"
import { Button } from "~/ui/button"
import { CheckField } from "~/ui/choices"
import { Dialog } from "~/ui/dialog"

export interface SteepChange {
  /** Colours that move alike have one name, and so one tick. */
  name: string
  from: number
  to: number
}

/** `Down 90%`. */
export function describeMove(from: number, to: number): string {
  const percent = Math.round((Math.abs(to - from) / from) * 100)
  return `${to > from ? "Up" : "Down"} ${percent.toLocaleString("en-US")}%`
}

interface SteepDialogProps {
  changes: SteepChange[]
  onConfirm: () => void
  onClose: () => void
}

/** Asks for a tick for each steep change before a form or a table is saved. */
export function SteepDialog({ changes, onConfirm, onClose }: SteepDialogProps): ReactNode {
  const [ticked, setTicked] = useState<string[]>([])
  const distinct = [...new Map(changes.map((change) => [JSON.stringify(change), change]))]
  const footer = (
    <div className="flex gap-2">
      <Button size="large" variant="secondary" onClick={onClose}>
        Go Back
      </Button>
      <Button
        size="large"
        className="grow"
        disabled={ticked.length < distinct.length}
        onClick={onConfirm}
      >
        Save
      </Button>
    </div>
  )
  return (
    <Dialog
      title={distinct.length > 1 ? "Are these prices right?" : "Is this price right?"}
      footer={footer}
      onClose={onClose}
    >
      <p className="text-muted">A change this large is often a slip. Tick it if you mean it.</p>
      <ul className="mt-2 divide-y divide-line">
        {distinct.map(([key, { name, from, to }]) => (
          <li key={key} className="pb-3 tabular-nums">
            <CheckField
              label={`${formatRupees(to)} for ${name}`}
              hint={`Was ${formatRupees(from)} · ${describeMove(from, to)}`}
              checked={ticked.includes(key)}
              onCheck={(on) =>
                setTicked(on ? [...ticked, key] : ticked.filter((each) => each !== key))
              }
            />
          </li>
        ))}
      </ul>
    </Dialog>
  )
}
