import { describeChoice, type Product, type Variant } from "#contract/product"
import { Link } from "react-router"
import { toast } from "sonner"
import { addRefusal } from "./add-refusal"
import { cartLine } from "./cart-line"
import { changeCart, storedCart } from "./stored-cart"

export function addToCart(product: Product, variant: Variant): void {
  const available = variant.available && !product.sold_out
  const refusal = addRefusal(storedCart.get(), { ...variant, available })
  if (refusal) {
    toast.error(refusal.title, { description: refusal.description })
    return
  }
  changeCart((lines) => [...lines, cartLine(product, variant, 1)])
  toast.success("Added to cart", {
    description: [product.title, describeChoice(variant)].filter(Boolean).join(" · "),
    action: (
      <Link to="/cart" data-button data-action onClick={() => toast.dismiss()}>
        View cart
      </Link>
    ),
  })
}
