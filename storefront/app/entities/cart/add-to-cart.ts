import type { CartItem } from "#contract/checkout"
import { t } from "#contract/language"
import { MAX_LINE_QUANTITY, MAX_ORDER_LINES } from "#contract/limits"
import { describeChoice, type Product, type Variant } from "#contract/product"
import { showToast } from "~/ui/toast"
import { cartLine, changeCart, storedCart } from "./cart"

export function addToCart(product: Product, variant: Variant): void {
  const available = variant.available && !product.sold_out
  const refusal = addRefusal(storedCart.get(), { ...variant, available })
  if (refusal) {
    showToast({ ...refusal, tone: "error" })
    return
  }
  changeCart((lines) => [...lines, cartLine(product, variant, 1)])
  showToast({
    title: t("Added to cart"),
    description: [product.title, describeChoice(variant)].filter(Boolean).join(" · "),
    link: { to: "/cart", label: t("View cart") },
  })
}

interface Refusal {
  title: string
  description: string
}

/** Why one more of the variant can't go into the cart, if it can't. */
export function addRefusal(
  cart: CartItem[],
  variant: Pick<Variant, "id" | "available" | "stock_left">,
): Refusal | null {
  const held = cart.find((line) => line.variant_id === variant.id)?.quantity ?? 0
  if (!variant.available) {
    return { title: t("Item Sold Out"), description: t("This item is currently sold out") }
  }
  if (variant.stock_left !== null && held >= variant.stock_left) {
    return {
      title: t("Only {stock_left} left", { stock_left: variant.stock_left }),
      description: t("Your cart already has {held}.", { held }),
    }
  }
  if (held >= MAX_LINE_QUANTITY) {
    return {
      title: t("That is the most you can order"),
      description: t("An order takes up to {count} of each item.", { count: MAX_LINE_QUANTITY }),
    }
  }
  if (held === 0 && cart.length >= MAX_ORDER_LINES) {
    return {
      title: t("Your cart is full"),
      description: t("An order takes up to {count} different items.", { count: MAX_ORDER_LINES }),
    }
  }
  return null
}
