import { clsx } from "clsx"
import { ChevronDown, Trash2 } from "lucide-react"
import { useState, type ReactNode } from "react"
import { Link } from "react-router"
import { t } from "#contract/language"
import { MAX_LINE_QUANTITY } from "#contract/limits"
import { formatRupees } from "#contract/money"
import { describeChoice } from "#contract/product"
import type { CheckedLine } from "~/entities/cart/checked-cart"
import { changeLine } from "~/entities/cart/edits"
import { LineProblem } from "~/entities/cart/notices"
import { LineFacts } from "~/entities/order/line-summary"
import { productPath } from "~/entities/shop/addresses"
import { useLazyModule } from "~/lib/use-lazy-module"
import { IconButton } from "~/ui/button"
import { Picture } from "~/ui/picture"
import { Stepper } from "~/ui/stepper"

interface CartRowProps {
  line: CheckedLine
  onRemove: () => void
}

export function CartRow({ line, onRemove }: CartRowProps): ReactNode {
  return (
    <li className="py-4 md:py-6">
      <div className="flex items-start gap-3 md:gap-5">
        <Picture
          src={line.image}
          alt=""
          sizes="(min-width: 768px) 128px, 88px"
          square
          className={clsx(
            "size-22 shrink-0 rounded-md bg-surface md:size-32",
            line.issue && "opacity-50",
          )}
        />
        <div className="min-w-0 grow">
          <div className="flex items-start">
            <h2 className="min-w-0 grow font-semibold">
              <LineTitle line={line} />
            </h2>
            <IconButton
              icon={Trash2}
              label={t("Remove {title}", { title: line.title })}
              className="-my-2.5 -me-2.5 text-muted"
              onClick={onRemove}
            />
          </div>
          <LineChoice line={line} />
          <LineFacts line={line} />
          <div className="mt-3 flex flex-wrap items-center justify-between gap-2">
            <Stepper
              title={line.title}
              quantity={line.quantity}
              most={line.issue === null ? MAX_LINE_QUANTITY : line.quantity}
              onChange={(quantity) => changeLine(line, { quantity })}
            />
            <p className="ms-auto text-end tabular-nums">
              <span
                className={clsx("block", line.issue ? "text-muted line-through" : "font-semibold")}
              >
                {formatRupees(line.total)}
              </span>
              {line.quantity > 1 && (
                <span className="block text-2xs text-muted">
                  {t("{unit_price} each", { unit_price: formatRupees(line.unit_price) })}
                </span>
              )}
            </p>
          </div>
        </div>
      </div>
      <LineProblem line={line} onRemove={onRemove} />
    </li>
  )
}

function LineTitle({ line }: { line: CheckedLine }): ReactNode {
  const title = <bdi>{line.title}</bdi>
  if (!line.handle || line.issue?.kind === "gone") return title

  return (
    <Link
      to={productPath(line.handle, line.variant_id)}
      prefetch="intent"
      className="inline-block max-w-full hover:underline"
    >
      {title}
    </Link>
  )
}

const loadDialog = (): Promise<typeof import("./choice-dialog")> => import("./choice-dialog")

/** Names the line's configuration and colour, and offers the others. */
function LineChoice({ line }: { line: CheckedLine }): ReactNode {
  const [open, setOpen] = useState(false)
  const dialog = useLazyModule(loadDialog, open)
  const choice = describeChoice(line)
  if (!choice || !line.handle) return null
  return (
    <div className="-my-2 pe-9">
      <button
        type="button"
        aria-label={t("Change {choice}", { choice })}
        aria-haspopup="dialog"
        className="flex max-w-full items-center gap-1 py-3 text-start text-sm font-medium text-accent hover:underline"
        onClick={() => setOpen(true)}
      >
        <bdi className="min-w-0">{choice}</bdi>
        <ChevronDown className="size-4 shrink-0" />
      </button>
      {open && dialog && (
        <dialog.ChoiceDialog line={line} handle={line.handle} onClose={() => setOpen(false)} />
      )}
    </div>
  )
}
