import { formatRupees } from "#contract/money"
import { clsx } from "clsx"
import type { ReactNode } from "react"
import type { Choice } from "./choices"

/** Why a choice isn't simply there to be had. */
function caveat({ variant, alsoChanges }: Choice): string | undefined {
  if (!variant.available) return "Sold out"
  return alsoChanges.length > 0 ? `In ${alsoChanges.join(", ")}` : undefined
}

export function ConfigurationFace({ choice }: { choice: Choice }): ReactNode {
  const note = caveat(choice)
  return (
    <>
      <span className="min-w-0">
        <bdi className="font-semibold">{choice.value}</bdi>{" "}
        {note && <span className="block text-xs text-muted">{note}</span>}
      </span>{" "}
      <span className="shrink-0 tabular-nums">{formatRupees(choice.variant.price)}</span>
    </>
  )
}

export function PlainFace({ choice }: { choice: Choice }): ReactNode {
  const note = caveat(choice)
  return (
    <span className="min-w-0 py-1.5">
      <bdi>{choice.value}</bdi> {note && <span className="text-xs text-muted">({note})</span>}
    </span>
  )
}

export function ColorFace({ choice, hex }: { choice: Choice; hex?: string }): ReactNode {
  const note = caveat(choice)
  return (
    <>
      <span
        style={{ backgroundColor: hex }}
        className={clsx(
          "relative size-8 overflow-hidden rounded-full border border-line-strong",
          note && "border-dashed",
        )}
      >
        {!choice.variant.available && (
          <svg viewBox="0 0 32 32" aria-hidden>
            <path d="M32 0 0 32" strokeWidth="4" className="stroke-white" />
            <path d="M32 0 0 32" strokeWidth="1.5" className="stroke-ink" />
          </svg>
        )}
      </span>
      <span className="sr-only">{note ? `${choice.value} (${note})` : choice.value}</span>
    </>
  )
}
