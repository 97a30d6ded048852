import { clsx } from "clsx"
import { ChevronRight } from "lucide-react"
import type { ReactNode } from "react"
import { Link } from "react-router"
import { formatRupees } from "#contract/money"
import { viewAddress } from "./desk-view"
import { useDeskSummary } from "./queries"

export function MoneySummary(): ReactNode {
  const { received, unpaid } = useDeskSummary() ?? {}
  return (
    <section aria-label="Money" className="grid-cols-3 rounded-lg bg-surface tabular-nums md:grid">
      <dl className="col-span-2 grid grid-cols-2 gap-4 px-4 py-3 md:px-6 md:py-4">
        <Received name="Received today" amount={received?.today} />
        <Received name="This month" amount={received?.month} />
      </dl>
      <Link
        to={viewAddress({ tab: "unpaid" })}
        className="flex min-h-11 items-center gap-2 border-line ps-4 pe-3 text-sm max-md:border-t md:border-s md:ps-6"
      >
        <span className="flex grow justify-between md:flex-col">
          <span className="text-muted md:text-xs">Delivered, unpaid</span>
          <span
            className={clsx(
              "font-semibold md:text-2xl md:tracking-tight",
              unpaid?.count && "text-warning",
            )}
          >
            {rupeesOrDash(unpaid?.amount)}
          </span>
        </span>
        <ChevronRight className="size-4 shrink-0 text-line-strong rtl:mirror" />
      </Link>
    </section>
  )
}

function Received({ name, amount }: { name: string; amount: number | undefined }): ReactNode {
  return (
    <div>
      <dt className="text-xs text-muted">{name}</dt>
      <dd className="font-semibold tracking-tight md:text-2xl">{rupeesOrDash(amount)}</dd>
    </div>
  )
}

function rupeesOrDash(amount: number | undefined): string {
  return amount === undefined ? "–" : formatRupees(amount)
}
