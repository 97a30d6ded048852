import { TriangleAlert } from "lucide-react"
import type { ReactNode } from "react"
import { Link } from "react-router"
import type { ImeiOutcome, ImeiSale } from "#contract/desk"
import { formatShopDate, formatShopTime } from "#contract/time"
import { deskOrderPath } from "~/staff/addresses"
import { ActorAndTime } from "~/staff/text"
import { Notice } from "~/ui/notice"
import { Panel } from "~/ui/panel"

const IMEI_OUTCOMES: Record<ImeiOutcome, string> = {
  out: "Has not come back",
  maybe_returned: "A phone of this line was returned, and it may be this one",
  returned: "Returned",
  came_back: "Came back unsold",
  bought_back: "Bought back by the shop",
  lost: "Lost on the way",
  undone: "Never left: the dispatch was undone",
}

export function ImeiHistory({ sales }: { sales: ImeiSale[] }): ReactNode {
  const out = sales.filter(({ outcome }) => outcome === "out")
  return (
    <Panel title="This phone’s history" className="mb-3">
      <ol className="space-y-3 text-sm">
        {sales.map(
          (
            { order_id, number, title, outcome, back_at, reason, warranty_until, ...actor },
            place,
          ) => (
            <li key={place}>
              <p>
                <bdi>{title}</bdi> left on{" "}
                <Link to={deskOrderPath(order_id)} className="font-medium text-accent underline">
                  order #{number}
                </Link>
              </p>
              <ActorAndTime {...actor} />
              <p className="mt-1 font-medium">
                {IMEI_OUTCOMES[outcome]}
                {back_at && `, ${formatShopTime(back_at)}`}
              </p>
              {warranty_until && outcome === "out" && (
                <p>Warranty until {formatShopDate(warranty_until)}</p>
              )}
              <bdi>{reason}</bdi>
            </li>
          ),
        )}
      </ol>
      {out.length > 1 && (
        <Notice
          tone="warning"
          icon={TriangleAlert}
          title="It is out on more than one order"
          className="mt-3"
        >
          <p>Correct the IMEI on the wrong one, or record its return.</p>
        </Notice>
      )}
    </Panel>
  )
}
