import { clsx } from "clsx"
import type { ReactNode } from "react"
import { t } from "#contract/language"
import { formatRupees } from "#contract/money"
import type { OrderLine } from "#contract/order"
import { CONDITION_LABELS, describeChoice, PTA_LABELS } from "#contract/product"
import { nameWarranty } from "~/entities/product/variants"
import { Picture } from "~/ui/picture"

interface LineSummaryProps {
  line: OrderLine
  /** For a line that is not counted in the total. */
  leftOut?: boolean
  /** More about it, under its price. */
  children?: ReactNode
}

/** A line that can only be read, as the checkout and the order's page show it. */
export function LineSummary({ line, leftOut, children }: LineSummaryProps): ReactNode {
  return (
    <div className="flex items-start gap-3">
      <Picture
        src={line.image}
        alt=""
        sizes="64px"
        square
        className="size-16 shrink-0 rounded-md bg-surface print:hidden"
      />
      <div className="min-w-0 grow text-sm">
        <p className="font-semibold">
          <bdi>{line.title}</bdi>
        </p>
        <p className="text-muted">
          <bdi>{describeChoice(line)}</bdi>
        </p>
        <LineFacts line={line} />
        <p className="mt-1 flex flex-wrap justify-between gap-x-3 tabular-nums">
          <span className="text-muted">
            {line.quantity} × {formatRupees(line.unit_price)}
          </span>
          <span className={clsx("ms-auto", leftOut ? "text-muted" : "font-semibold")}>
            {leftOut ? t("Left out") : formatRupees(line.total)}
          </span>
        </p>
        {children}
      </div>
    </div>
  )
}

export function LineFacts({ line }: { line: OrderLine }): ReactNode {
  const facts = [
    line.pta_status && t(PTA_LABELS[line.pta_status]),
    line.condition && t(CONDITION_LABELS[line.condition]),
    line.warranty && nameWarranty(line.warranty),
  ].filter(Boolean)
  return (
    facts.length > 0 && (
      <p className="mt-0.5 text-xs text-muted">
        <bdi>{facts.join(" · ")}</bdi>
      </p>
    )
  )
}
