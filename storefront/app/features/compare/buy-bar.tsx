import type { ReactNode } from "react"
import { addToCart } from "~/features/cart/add-to-cart"
import { Button } from "~/ui/button"
import type { Column } from "./picks"

/** Each column's name and button. */
export function BuyBar({ columns }: { columns: Column[] }): ReactNode {
  return columns.map(({ product, variant }, place) => (
    <div
      key={place}
      className="flex min-w-0 flex-1 flex-col justify-between gap-1.5 px-1.5 py-2 md:px-3"
    >
      <p dir="auto" className="line-clamp-2 text-xs font-semibold md:text-sm">
        {product.title}
      </p>
      <Button
        variant={variant.available ? "primary" : "secondary"}
        size="compact"
        className="w-full"
        onClick={() => addToCart(product, variant)}
      >
        {variant.available ? "Add to Cart" : "Sold Out"}
        <span className="sr-only">: {product.title}</span>
      </Button>
    </div>
  ))
}
