import { useId, useState, type ReactNode } from "react"
import { brandList, categoryList, type List } from "~/features/catalog/lists"
import { useShop } from "~/features/shop/use-shop"
import { chipClass } from "~/ui/chip"
import { ListSheet } from "./list-sheet"

export function SharePrices(): ReactNode {
  const titleId = useId()
  const { brands, categories } = useShop()
  const [open, setOpen] = useState<List>()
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
      {open && <ListSheet list={open} onClose={() => setOpen(undefined)} />}
    </section>
  )
}
