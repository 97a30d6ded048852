import type { ReactNode } from "react"
import { ButtonLink } from "~/ui/button"
import { viewAddress, type DeskView } from "./desk-view"

export function Pages({ view, last }: { view: DeskView; last: number }): ReactNode {
  if (last === 1) return null
  const linkTo = (page: number, label: string): ReactNode =>
    page >= 1 && page <= last ? (
      <ButtonLink to={viewAddress({ ...view, page })} variant="outline">
        {label}
      </ButtonLink>
    ) : (
      <span />
    )
  return (
    <nav aria-label="Pages" className="mt-3 grid grid-cols-3 items-center gap-2">
      {linkTo(view.page - 1, "Newer")}
      <p className="text-center text-sm text-muted tabular-nums">
        Page {view.page} of {last}
      </p>
      {linkTo(view.page + 1, "Older")}
    </nav>
  )
}
