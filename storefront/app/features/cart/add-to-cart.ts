import { describeChoice, type Product, type Variant } from "#contract/product"
import { showToast } from "~/ui/toast"
import { addRefusal } from "./add-refusal"
import { cartLine } from "./cart-line"
import { changeCart, storedCart } from "./stored-cart"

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
