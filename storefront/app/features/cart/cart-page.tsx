import type { CartItem } from "#contract/checkout"
import { useState, type ReactNode } from "react"
import { MyOrdersLink } from "~/features/orders/remembered/my-orders-link"
import { useStoredValue } from "~/lib/stored-value"
import { Container } from "~/ui/container"
import { PageHeading } from "~/ui/page-heading"
import { removeItems } from "./cart-actions"
import { CartContents } from "./cart-contents"
import { EmptyCart, LoadingCart } from "./cart-states"
import { storedCart } from "./stored-cart"
import { UndoRemoval, type Removal } from "./undo-removal"

export function CartPage(): ReactNode {
  const lines = useStoredValue(storedCart)
  const [removal, setRemoval] = useState<Removal>()

  function remove(items: CartItem[]): void {
    const before = storedCart.get()
    const taken = before.filter((line) => items.some((item) => item.variant_id === line.variant_id))
    removeItems(taken)
    setRemoval({ before, taken })
  }

  const undo = removal && {
    place: removal.before.findIndex((line) => removal.taken.includes(line)),
    row: (
      <UndoRemoval
        key={removal.before.length}
        removal={removal}
        onUndone={() => setRemoval(undefined)}
      />
    ),
  }

  return (
    <Container width="medium" className="lg:pb-16">
      <PageHeading
        title="Your Cart"
        description="From here you send your order to the shop in a chat. You need no account and no card."
      />
      <MyOrdersLink className="mb-4 rounded-md border border-line lg:max-w-sm" />
      {!lines ? (
        <LoadingCart />
      ) : lines.length === 0 ? (
        <>
          {undo?.row}
          <EmptyCart />
        </>
      ) : (
        <CartContents lines={lines} undo={undo} onRemove={remove} />
      )}
    </Container>
  )
}
