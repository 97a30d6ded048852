import { MAX_LINE_QUANTITY } from "#contract/limits"
import { formatRupees } from "#contract/money"
import { clsx } from "clsx"
import { Trash2 } from "lucide-react"
import type { ReactNode } from "react"
import { Link } from "react-router"
import { LineFacts } from "~/features/orders/line-summary"
import { productPath } from "~/features/shop/addresses"
import { IconButton } from "~/ui/icon-button"
import { Picture } from "~/ui/picture"
import { Stepper } from "~/ui/stepper"
import { changeLine } from "./cart-actions"
import type { CheckedLine } from "./check-cart"
import { LineChoice } from "./line-choice"
import { LineProblem } from "./line-problem"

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
          className={clsx(
            "size-22 shrink-0 rounded-md bg-surface md:size-32",
            line.obstacle && "opacity-50",
          )}
        />
        <div className="min-w-0 grow">
          <div className="flex items-start">
            <h2 className="min-w-0 grow font-semibold">
              <LineTitle line={line} />
            </h2>
            <IconButton
              icon={Trash2}
              label={`Remove ${line.title}`}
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
              most={line.obstacle === null ? MAX_LINE_QUANTITY : line.quantity}
              onChange={(quantity) => changeLine(line, { quantity })}
            />
            <p className="ms-auto text-end tabular-nums">
              <span
                className={clsx(
                  "block",
                  line.obstacle ? "text-muted line-through" : "font-semibold",
                )}
              >
                {formatRupees(line.total)}
              </span>
              {line.quantity > 1 && (
                <span className="block text-2xs text-muted">
                  {formatRupees(line.unit_price)} each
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
  if (!line.handle || line.obstacle?.kind === "gone") return title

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
