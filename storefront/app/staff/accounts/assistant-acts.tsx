import type { ReactNode } from "react"
import { ACT_DAYS, type AssistantAct } from "#contract/assistants"
import { formatRupees } from "#contract/money"
import { formatShopTime } from "#contract/time"
import { useSessionApi } from "~/entities/session/api"
import { deskOrderPath, OFFERS_PATH, productsAddress } from "~/staff/addresses"
import { LinkRow, RowGroup } from "~/staff/link-row"
import { LoadStatus } from "~/staff/queries"
import { ButtonLink } from "~/ui/button"
import { MoreButton, useGrowingList } from "~/ui/growing-list"

function describeAct({ kind, amount, percent, order_number, subject }: AssistantAct): string {
  const [sum, share] = [formatRupees(amount ?? 0), `${Number(percent?.toFixed(1))}%`]
  return {
    discount: `Took ${sum} off #${order_number} (${share} in all)`,
    refund: `Refunded ${sum} on #${order_number}`,
    payment_undone: `Undid a payment of ${sum} on #${order_number}`,
    price_cut: `Cut the price of ${subject} by ${sum} (${share})`,
    sale: `Started the sale ${subject}`,
    export: `Exported the ${subject}`,
  }[kind]
}

function addressOf({ kind, order_id, subject }: AssistantAct): string {
  if (order_id) return deskOrderPath(order_id)
  if (kind === "price_cut") return productsAddress({ search: subject ?? "" })
  return kind === "sale" ? OFFERS_PATH : LIMITS
}

const LIMITS = "/staff/settings?open=assistants"

/** For owners. Out of sight while there is none. */
export function AssistantActs(): ReactNode {
  const api = useSessionApi()
  const list = useGrowingList({
    queryKey: ["assistant-acts"],
    fetchPage: (query) => api("GET /admin/assistant-acts", { query }),
    firstLimit: 5,
  })
  const acts = list.data?.pages.flatMap((page) => page.acts) ?? []
  if (acts.length === 0) return list.isError && <LoadStatus of="what assistants did" query={list} />
  return (
    <div>
      <RowGroup title={`Assistants, last ${ACT_DAYS} days`}>
        {acts.map((act, place) => (
          <LinkRow
            key={place}
            to={addressOf(act)}
            title={describeAct(act)}
            detail={`${act.by} · ${formatShopTime(act.at)}`}
          />
        ))}
      </RowGroup>
      <div className="-mx-2 flex justify-between">
        <ButtonLink to={LIMITS} variant="ghost" size="compact">
          Set Their Limits
        </ButtonLink>
        <MoreButton list={list} variant="ghost" size="compact">
          Show More
        </MoreButton>
      </div>
    </div>
  )
}
