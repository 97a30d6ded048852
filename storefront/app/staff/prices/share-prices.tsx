import { useQuery } from "@tanstack/react-query"
import { useId, useState, type ReactNode } from "react"
import { MAX_CHAT_LINK_LENGTH, MAX_PAGE_SIZE } from "#contract/limits"
import type { Product } from "#contract/product"
import { formatShopTime } from "#contract/time"
import { fetchCatalog } from "~/entities/product/queries"
import { useShop } from "~/entities/shop/shop"
import { brandList, categoryList, type ProductListDefinition } from "~/features/catalog/listing"
import { browserApi } from "~/lib/api"
import { useSite } from "~/lib/site"
import { LoadStatus } from "~/staff/queries"
import { buttonClass } from "~/ui/button"
import { chipClass } from "~/ui/chip"
import { CopyButton } from "~/ui/copy-button"
import { Dialog } from "~/ui/dialog"
import { TextField } from "~/ui/text-field"
import { ListPicture } from "./list-picture"
import { linesOf, textOf, type PriceList } from "./price-list"

export function SharePrices(): ReactNode {
  const titleId = useId()
  const { brands, categories } = useShop()
  const [open, setOpen] = useState<ProductListDefinition>()
  const lists = [
    ...brands
      .filter((each) => each.phone_count > 0)
      .map((each) => ({ ...each, list: brandList(each) })),
    ...categories
      .filter((each) => each.product_count > 0)
      .map((each) => ({ ...each, list: categoryList(each) })),
  ]
  if (lists.length === 0) return null
  return (
    <section aria-labelledby={titleId}>
      <h2 id={titleId} className="text-lg font-semibold tracking-tight">
        Send a price list
      </h2>
      <div className="-mx-4 mt-1 flex gap-2 overflow-x-auto px-4 py-1 lg:mx-0 lg:flex-wrap lg:overflow-visible lg:px-0">
        {lists.map(({ name, list }) => (
          <button
            key={list.path}
            type="button"
            aria-haspopup="dialog"
            className={`${chipClass(false)} shrink-0`}
            onClick={() => setOpen(list)}
          >
            <bdi>{name}</bdi>
          </button>
        ))}
      </div>
      {open && <PriceListDialog list={open} onClose={() => setOpen(undefined)} />}
    </section>
  )
}

/** Nobody reads more in a chat. */
const MAX_PRODUCTS = 2 * MAX_PAGE_SIZE

async function fetchLines({
  scope,
}: ProductListDefinition): Promise<Pick<PriceList, "lines" | "more" | "date">> {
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

function PriceListDialog({
  list,
  onClose,
}: {
  list: ProductListDefinition
  onClose: () => void
}): ReactNode {
  const about = { title: list.title, shop: useShop().name, url: useSite().publicUrl + list.path }
  const query = useQuery({
    queryKey: ["price-list", list],
    queryFn: () => fetchLines(list),
    // Prices from before the latest change must never be shown, even for a moment.
    gcTime: 0,
  })
  const { data } = query
  return (
    <Dialog title={list.title} onClose={onClose}>
      <LoadStatus of="the prices" query={query} />
      {data?.lines.length === 0 && <p className="text-muted">All of these are sold out.</p>}
      {data?.lines[0] && <ShareOptions list={{ ...about, ...data }} />}
    </Dialog>
  )
}

function ShareOptions({ list }: { list: PriceList }): ReactNode {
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
