import { MAX_CHAT_LINK_LENGTH, MAX_PAGE_SIZE } from "#contract/limits"
import type { Product } from "#contract/product"
import { useQuery } from "@tanstack/react-query"
import type { ReactNode } from "react"
import { fetchCatalog } from "~/features/catalog/catalog-query"
import type { List } from "~/features/catalog/lists"
import { CopyButton } from "~/features/orders/copy-button"
import { formatShopTime } from "~/features/orders/shop-time"
import { useShop } from "~/features/shop/use-shop"
import { browserApi } from "~/lib/api"
import { useSite } from "~/lib/site"
import { buttonClass } from "~/ui/button"
import { Sheet } from "~/ui/sheet"
import { TextField } from "~/ui/text-field"
import { LoadStatus } from "../../load-status"
import { ListPicture } from "./list-picture"
import { linesOf, textOf, type PriceList } from "./price-list"

/** Nobody reads more in a chat. */
const MAX_PRODUCTS = 2 * MAX_PAGE_SIZE

async function fetchLines({ scope }: List): Promise<Pick<PriceList, "lines" | "more" | "date">> {
  const query = { category: scope.category?.join(), brand: scope.brand?.join(), in_stock: true }
  const products: Product[] = []
  let count = 1
  for (let offset = 0; offset < Math.min(count, MAX_PRODUCTS); offset += MAX_PAGE_SIZE) {
    const page = await fetchCatalog(browserApi, { ...query, limit: MAX_PAGE_SIZE, offset })
    products.push(...page.products)
    count = page.count
  }
  const [date = ""] = formatShopTime(new Date().toISOString()).split(",")
  return { lines: linesOf(products), more: Math.max(0, count - MAX_PRODUCTS), date }
}

export function ListSheet({ list, onClose }: { list: List; onClose: () => void }): ReactNode {
  const about = { title: list.title, shop: useShop().name, url: useSite().publicUrl + list.path }
  const query = useQuery({
    queryKey: ["price-list", list],
    queryFn: () => fetchLines(list),
    // Prices from before the latest change must never be shown, even for a moment.
    gcTime: 0,
  })
  const { data } = query
  return (
    <Sheet title={list.title} onClose={onClose}>
      <LoadStatus of="the prices" query={query} />
      {data?.lines.length === 0 && <p className="text-muted">All of these are sold out.</p>}
      {data?.lines[0] && <Ways list={{ ...about, ...data }} />}
    </Sheet>
  )
}

function Ways({ list }: { list: PriceList }): ReactNode {
  const text = textOf(list)
  const link = `https://api.whatsapp.com/send?text=${encodeURIComponent(text)}`
  return (
    <>
      <TextField label="For a broadcast" rows={7} readOnly value={text} />
      <div className="mt-3 flex gap-2">
        <CopyButton text={text} className="grow">
          Copy
        </CopyButton>
        {link.length <= MAX_CHAT_LINK_LENGTH && (
          <a
            href={link}
            target="_blank"
            rel="noreferrer"
            className={buttonClass({ className: "grow" })}
          >
            Send on WhatsApp
          </a>
        )}
      </div>
      <h3 className="mt-6 mb-1.5 text-sm font-medium">For a status</h3>
      <ListPicture list={list} />
    </>
  )
}
