import { TrendingDown } from "lucide-react"
import type { ReactNode } from "react"
import type { DeskLine } from "#contract/desk"
import { MAX_PAGE_SIZE } from "#contract/limits"
import { formatRupees } from "#contract/money"
import { useAccount } from "~/entities/session/account"
import { useStaffQuery } from "~/staff/queries"
import { Notice } from "~/ui/notice"
import { DESK_KEY } from "./queries"

/** `cost` is what the customer pays for the line. Only an owner is told. */
export function BelowCost({
  lines,
}: {
  lines: Pick<DeskLine, "variant_id" | "title" | "quantity" | "cost">[]
}): ReactNode {
  const variant_id = lines.flatMap((line) => line.variant_id ?? []).join()
  const isOwner = useAccount().account?.role === "owner"
  const { data } = useStaffQuery({
    queryKey: [DESK_KEY, "costs", variant_id],
    read: (api) => api("GET /admin/stock", { query: { variant_id, limit: MAX_PAGE_SIZE } }),
    enabled: isOwner && variant_id !== "",
  })

  const losses = lines.flatMap((line) => {
    const own =
      data?.items.find((item) => item.variant_id === line.variant_id)?.value?.unit_cost ?? 0
    const each = Math.round(line.cost / line.quantity)
    return each < own
      ? `${line.title} costs you ${formatRupees(own)}, and would sell for ${formatRupees(each)}.`
      : []
  })
  if (losses.length === 0) return null
  return (
    <Notice
      role="status"
      tone="warning"
      icon={TrendingDown}
      title="Below your cost"
      className="mt-3"
    >
      {losses.map((loss) => (
        <p key={loss}>{loss}</p>
      ))}
    </Notice>
  )
}
