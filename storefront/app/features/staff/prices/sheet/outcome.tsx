import type { SheetSummary } from "#contract/price-sheet"
import { CircleCheck, TriangleAlert, Undo2 } from "lucide-react"
import type { ReactNode } from "react"
import { Link } from "react-router"
import { formatShopTime } from "~/features/orders/shop-time"
import { countOf } from "~/lib/count-of"
import { Notice } from "~/ui/notice"
import { productsAddress } from "../../products/list/products-view"
import { rowsAddress } from "../rows/filters"
import { showAtTop } from "./show-at-top"

const LOOKS = {
  applied: { tone: "success", icon: CircleCheck, title: "The sheet is applied" },
  undone: { tone: "info", icon: Undo2, title: "The sheet is undone" },
  failed: { tone: "warning", icon: TriangleAlert, title: "The sheet stopped halfway" },
} as const

export function Outcome({ sheet }: { sheet: SheetSummary }): ReactNode {
  const { status, failure, counts, applied, undone } = sheet
  const look = LOOKS[status as keyof typeof LOOKS]
  return (
    <Notice
      {...look}
      {...(counts.left > 0 && { tone: "warning", icon: TriangleAlert })}
      ref={showAtTop}
      role="status"
      tabIndex={-1}
      className="outline-none"
    >
      {status === "failed" && (
        <p>{failure} Apply Again does only the rest, and Undo takes back what was done.</p>
      )}
      {counts.left > 0 && (
        <p>
          <Link to={rowsAddress("left")} replace className="font-semibold underline">
            {countOf(counts.left, "row")} {counts.left === 1 ? "was" : "were"} left alone
          </Link>
        </p>
      )}
      {status === "applied" && counts.create > 0 && (
        <p>
          <Link to={productsAddress({ concern: "no_photo" })} className="font-semibold underline">
            Add photos to what is new
          </Link>
        </p>
      )}
      {applied && <Deed verb={status === "failed" ? "Started" : "Applied"} {...applied} />}
      {undone && <Deed verb="Undone" {...undone} />}
    </Notice>
  )
}

function Deed({ verb, at, by }: { verb: string; at: string; by: string }): ReactNode {
  return (
    <p>
      {verb} by <bdi>{by}</bdi> on <time dateTime={at}>{formatShopTime(at)}</time>.
    </p>
  )
}
