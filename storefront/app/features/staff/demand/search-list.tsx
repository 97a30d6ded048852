import type { EmptySearch } from "#contract/demand"
import { Trash2 } from "lucide-react"
import type { ReactNode } from "react"
import { formatShopDay } from "~/features/orders/shop-time"
import { countOf } from "~/lib/count-of"
import { IconButton } from "~/ui/icon-button"
import { Panel } from "~/ui/panel"
import { LoadStatus } from "../load-status"
import { SEARCHES_KEY, useEmptySearches, useRemoval } from "./use-demand"

export function SearchList(): ReactNode {
  const query = useEmptySearches()
  const { data } = query
  return (
    <Panel title="Searches that found nothing">
      <LoadStatus of="the searches" query={query} />
      {data?.searches.length === 0 && (
        <p className="text-sm text-muted">None. What shoppers miss will be counted here.</p>
      )}
      <ul className="divide-y divide-line">
        {data?.searches.map((search) => (
          <SearchRow key={search.id} {...search} />
        ))}
      </ul>
    </Panel>
  )
}

function SearchRow({ id, words, count, last_at }: EmptySearch): ReactNode {
  const removal = useRemoval(SEARCHES_KEY, id)
  return (
    <li className="flex items-center gap-1 py-2 text-sm">
      <p className="min-w-0 grow">
        <bdi className="font-medium">{words}</bdi>{" "}
        <span className="block text-xs text-muted">
          {`${countOf(count, "time")}, last on ${formatShopDay(last_at)}`}
        </span>
      </p>
      <IconButton
        icon={Trash2}
        label={`Remove ${words}`}
        disabled={removal.isPending}
        onClick={() => removal.mutate()}
        className="-me-2 text-muted"
      />
    </li>
  )
}
