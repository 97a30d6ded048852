import type { ImeiFate, ImeiSale } from "#contract/desk"
import { TriangleAlert } from "lucide-react"
import type { ReactNode } from "react"
import { Link } from "react-router"
import { formatShopTime } from "~/features/orders/shop-time"
import { Notice } from "~/ui/notice"
import { Panel } from "~/ui/panel"
import { Signature } from "../../signature"
import { deskOrderPath } from "../addresses"

const FATES: Record<ImeiFate, string> = {
  out: "Has not come back",
  maybe_returned: "A phone of this line was returned, and it may be this one",
  returned: "Returned",
  came_back: "Came back unsold",
  undone: "Never left: the dispatch was undone",
}

export function ImeiStory({ story }: { story: ImeiSale[] }): ReactNode {
  const out = story.filter(({ fate }) => fate === "out")
  return (
    <Panel title="This phone’s story" className="mb-3">
      <ol className="space-y-3 text-sm">
        {story.map(({ order_id, number, title, fate, back_at, reason, ...signed }, place) => (
          <li key={place}>
            <p>
              <bdi>{title}</bdi> left on{" "}
              <Link to={deskOrderPath(order_id)} className="font-medium text-accent underline">
                order #{number}
              </Link>
            </p>
            <Signature {...signed} />
            <p className="mt-1 font-medium">
              {FATES[fate]}
              {back_at && `, ${formatShopTime(back_at)}`}
            </p>
            <bdi>{reason}</bdi>
          </li>
        ))}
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
