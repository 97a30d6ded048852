import type { ReactNode } from "react"
import { EmptyCart, LoadingCart } from "~/features/cart/cart-states"
import { storedCart } from "~/features/cart/stored-cart"
import { useStoredValue } from "~/lib/stored-value"
import { Container } from "~/ui/container"
import { PageHeading } from "~/ui/page-heading"
import { CheckoutContents } from "./checkout-contents"
import { usePreferences } from "./use-preferences"

export function CheckoutPage(): ReactNode {
  const lines = useStoredValue(storedCart)
  const preferences = usePreferences()
  return (
    <Container width="medium" className="pb-6">
      <PageHeading
        title="Checkout"
        description="No account and no online payment: you finish in a chat with us."
        back={{ to: "/cart", label: "Back to Cart" }}
      />
      {!lines || !preferences ? (
        <LoadingCart />
      ) : lines.length === 0 ? (
        <EmptyCart />
      ) : (
        <CheckoutContents lines={lines} preferences={preferences} />
      )}
    </Container>
  )
}
