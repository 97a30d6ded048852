import type { CartItem } from "#contract/checkout"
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
    title: "Added to cart",
    description: [product.title, describeChoice(variant)].filter(Boolean).join(" · "),
    link: { to: "/cart", label: "View cart" },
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
    return { title: "Item Sold Out", description: "This item is currently sold out" }
  }
  if (variant.stock_left !== null && held >= variant.stock_left) {
    return {
      title: `Only ${variant.stock_left} left`,
      description: `Your cart already has ${held}.`,
    }
  }
  if (held >= MAX_LINE_QUANTITY) {
    return {
      title: "That is the most you can order",
      description: `An order takes up to ${MAX_LINE_QUANTITY} of each item.`,
    }
  }
  if (held === 0 && cart.length >= MAX_ORDER_LINES) {
    return {
      title: "Your cart is full",
      description: `An order takes up to ${MAX_ORDER_LINES} different items.`,
    }
  }
  return null
}
