// The dashboard has no hook for its requests, and its SDK calls the global `fetch`.
import { toast } from "@medusajs/ui"
import { recordsIn, ShownValues } from "./stale-fields"

const PRODUCT = /^\/admin\/products\/(prod_\w+)(?:\/variants(?:\/(variant_\w+)|\/batch)?)?$/
const STOCK = /^\/admin\/inventory-items\/(?:\w+\/)?location-levels\/batch$/
const ORDER_LIST = /^\/admin\/(draft-)?orders$/
const STOCK_LIST = "/admin/inventory-items"

const FIELD_NAMES: Record<string, string> = {
  amount: "price",
  stocked_quantity: "stock",
  collection_id: "collection",
}

const browsersFetch = window.fetch.bind(window)
const shown = new ShownValues()

async function write(url: URL, init: RequestInit): Promise<Response> {
  const [, productId, variantId] = PRODUCT.exec(url.pathname) ?? []
  const isOfOne = variantId ?? url.pathname.endsWith(`/${productId}`)
  const record = {
    ...(JSON.parse(init.body as string) as object),
    ...(isOfOne && { id: variantId ?? productId }),
  }
  const sent = recordsIn(record)
  const reading = { credentials: init.credentials, headers: init.headers }
  const today = await Promise.all(
    shown
      .addressesOf(sent)
      .map(async (address): Promise<unknown> => (await browsersFetch(address, reading)).json()),
  )
  const kept = new Set(shown.update(sent, today).map((name) => FIELD_NAMES[name] ?? name))
  const answer = await browsersFetch(url, {
    ...init,
    body: JSON.stringify({ ...record, id: undefined }),
  })
  if (!answer.ok) return answer
  shown.forget(sent)
  if (kept.size > 0) {
    toast.warning(`Kept the newer ${[...kept].join(", ")}`, {
      description:
        "Somebody changed that after this page was opened. To change it back, edit it again.",
      duration: Infinity,
    })
  }
  return answer
}

interface ListedOrder {
  customer?: object | null
  shipping_address?: { first_name?: string; last_name?: string; phone?: string } | null
}

interface ListedStock {
  title: string | null
  variants?: ({ title: string; product?: { title: string } | null } | null)[]
}

interface Lists {
  orders?: ListedOrder[]
  draft_orders?: ListedOrder[]
  inventory_items?: ListedStock[]
}

/** A guest's chat order has no customer, only a name. A unit of stock is named after its variant alone. */
async function readList(url: URL, init: RequestInit | undefined, more: string): Promise<Response> {
  url.searchParams.set("fields", [url.searchParams.get("fields"), more].filter(Boolean).join())
  const answer = await browsersFetch(url, init)
  if (!answer.ok) return answer
  const lists = (await answer.json()) as Lists
  for (const order of lists.orders ?? lists.draft_orders ?? []) {
    const { first_name, last_name, phone } = order.shipping_address ?? {}
    const name = [first_name, last_name].filter(Boolean).join(" ") || (phone ?? "Guest")
    // The list of drafts shows the address, and that of orders the name.
    order.customer ??= { first_name: name, email: name }
  }
  for (const item of lists.inventory_items ?? []) {
    const [variant, another] = item.variants ?? []
    if (!another)
      item.title = [...new Set([variant?.product?.title, variant?.title, item.title])]
        .filter(Boolean)
        .join(" · ")
  }
  return new Response(JSON.stringify(lists), answer)
}

export function correctRequests(): void {
  window.fetch = async (input, init) => {
    const url =
      input instanceof URL && input.origin === location.origin ? new URL(input) : undefined
    const [path, method] = [url?.pathname ?? "", init?.method ?? "GET"]
    if (
      url &&
      method === "POST" &&
      typeof init?.body === "string" &&
      (PRODUCT.test(path) || STOCK.test(path))
    )
      return write(url, init)
    if (url && method === "GET" && ORDER_LIST.test(path))
      return readList(url, init, "*shipping_address")
    if (url && method === "GET" && path === STOCK_LIST && location.pathname === "/app/inventory") {
      return readList(url, init, "+variants.title,+variants.product.title")
    }
    const answer = await browsersFetch(input, init)
    if (
      url &&
      method === "GET" &&
      answer.ok &&
      (PRODUCT.test(path) || path.startsWith(STOCK_LIST))
    ) {
      shown.note(url.href, await answer.clone().json())
    }
    return answer
  }
}
