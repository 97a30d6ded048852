import { useQueryClient, type UseMutationResult } from "@tanstack/react-query"
import { Trash2 } from "lucide-react"
import type { ReactNode } from "react"
import { Navigate, useSearchParams } from "react-router"
import { whatsappLink } from "#contract/chat-links"
import type { EmptySearch, StockAlert } from "#contract/demand"
import { MAX_PAGE_SIZE } from "#contract/limits"
import { formatRupees } from "#contract/money"
import { formatShopDay } from "#contract/time"
import { useSessionMutation } from "~/entities/session/api"
import { productPath } from "~/entities/shop/addresses"
import { useShop } from "~/entities/shop/shop"
import { countOf } from "~/lib/count-of"
import { lastPage, pageIn, pagingOf } from "~/lib/paging"
import { useSite } from "~/lib/site"
import { ALERTS_KEY, LoadStatus, useStaffQuery } from "~/staff/queries"
import { localPhone } from "~/staff/text"
import { BrandIcon } from "~/ui/brand-icon"
import { Button, buttonClass, IconButton } from "~/ui/button"
import { PageLinks } from "~/ui/page-links"
import { Panel } from "~/ui/panel"
import { Tags } from "~/ui/tags"
import { useStockAlerts } from "./alerts"

const SEARCHES_KEY = "empty-searches"

const addressOf = (page: number): string => `?page=${page}`

export function WaitingList(): ReactNode {
  const page = pageIn(useSearchParams()[0])
  const query = useStockAlerts(pagingOf(page, MAX_PAGE_SIZE))
  const { data } = query
  const alerts = data?.alerts ?? []
  const firsts = alerts.filter(({ variant_id }, at) => variant_id !== alerts[at - 1]?.variant_id)
  const last = lastPage(data?.count ?? 0, MAX_PAGE_SIZE)
  if (data && page > last) return <Navigate replace to={addressOf(last)} />

  return (
    <Panel title="Waiting for stock">
      <LoadStatus of="the waiting list" query={query} />
      {data?.count === 0 && (
        <p className="text-sm text-muted">
          Nobody is waiting. Shoppers can leave their number on anything that is sold out.
        </p>
      )}
      <div className="space-y-5">
        {firsts.map((first) => (
          <VariantAlerts
            key={first.variant_id}
            {...first}
            alerts={alerts.filter(({ variant_id }) => variant_id === first.variant_id)}
          />
        ))}
      </div>
      <PageLinks current={page} last={last} addressOf={addressOf} />
    </Panel>
  )
}

function VariantAlerts({ name, back, alerts }: StockAlert & { alerts: StockAlert[] }): ReactNode {
  return (
    <section aria-label={name}>
      <h3 dir="auto" className="mb-1.5 font-semibold">
        {name}
      </h3>
      <Tags
        tags={[
          back ? { tone: "success", text: "Back in stock" } : { tone: "warning", text: "Sold out" },
          { tone: "neutral", text: `${alerts.length} waiting` },
        ]}
      />
      <ul className="mt-1 divide-y divide-line">
        {alerts.map((alert) => (
          <WaitingRow key={alert.id} alert={alert} />
        ))}
      </ul>
    </section>
  )
}

function WaitingRow({ alert }: { alert: StockAlert }): ReactNode {
  const { id, variant_id, name, phone, at, back } = alert
  const shop = useShop()
  const { publicUrl } = useSite()
  const removal = useRemoval(ALERTS_KEY, id)
  const removing = back ? "Done" : "Remove"
  const message =
    back &&
    `Hello from ${shop.name}. You asked us to tell you when ${name} is back. ` +
      `It is in stock now, for ${formatRupees(back.price)}:\n` +
      `${publicUrl}${productPath(back.handle, variant_id)}`

  return (
    <li className="flex items-center gap-1 py-2 text-sm">
      <p className="min-w-0 grow">
        <bdi className="block font-medium tabular-nums">{localPhone(phone)}</bdi>{" "}
        <span className="text-xs text-muted">{`Since ${formatShopDay(at)}`}</span>
      </p>
      {message && (
        <a
          href={whatsappLink(phone, message)}
          target="_blank"
          rel="noreferrer"
          aria-label={`Tell ${phone} on WhatsApp`}
          className={buttonClass({ variant: "soft", size: "compact", className: "px-3" })}
        >
          <BrandIcon name="whatsapp" className="size-4" />
          Tell
        </a>
      )}
      <Button
        variant="ghost"
        size="compact"
        aria-label={`${removing}: ${phone}`}
        disabled={removal.isPending}
        onClick={() => removal.mutate()}
        className="-me-2"
      >
        {removing}
      </Button>
    </li>
  )
}

export function SearchList(): ReactNode {
  const query = useStaffQuery({
    queryKey: [SEARCHES_KEY],
    read: (api) => api("GET /admin/empty-searches"),
  })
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

function useRemoval(
  list: typeof ALERTS_KEY | typeof SEARCHES_KEY,
  id: string,
): UseMutationResult<unknown, Error, void> {
  const client = useQueryClient()
  return useSessionMutation({
    send: (api) => api(`DELETE /admin/${list}/{id}`, { params: { id } }),
    failure: "Could not remove it",
    onSuccess: () => client.invalidateQueries({ queryKey: [list] }),
  })
}
