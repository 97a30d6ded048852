import { clsx } from "clsx"
import { useState, type MouseEvent, type ReactNode } from "react"
import { localePath, t } from "#contract/language"
import { formatRupees } from "#contract/money"
import type { Product, Variant } from "#contract/product"
import { addToCart } from "~/entities/cart/add-to-cart"
import { ORDER_FIELD, PAGE_FIELD, SEND_PATH } from "~/entities/order/send-form"
import type { OrderContents } from "~/entities/order/sending/request"
import { productPath } from "~/entities/shop/addresses"
import { useShop } from "~/entities/shop/shop"
import { useLazyModule } from "~/lib/use-lazy-module"
import { BrandIcon } from "~/ui/brand-icon"
import { Button } from "~/ui/button"

const loadOrder = (): Promise<typeof import("./direct-order")> => import("./direct-order")

interface BuyBarProps {
  product: Product
  variant: Variant
  /** For the choices to belong to. */
  formId?: string
  onAdded?: (tap: MouseEvent) => void
}

/** The main actions. The form needs no script, since a tap may come before any has. */
export function BuyBar({ product, variant, formId, onAdded }: BuyBarProps): ReactNode {
  const { contacts, delivery_charge } = useShop()
  const direct = useLazyModule(loadOrder, false)
  const [form, setForm] = useState<HTMLFormElement | null>(null)
  const { id, price, available, color } = variant
  const canOrder = available && contacts.whatsapp
  const contents: OrderContents = {
    items: [{ variant_id: id, quantity: 1 }],
    prices: [price],
    expected_total: price + delivery_charge,
    pickup: false,
    customer: {},
    direct: product.id,
  }

  function add(tap: MouseEvent): void {
    addToCart(product, variant)
    if (available) onAdded?.(tap)
  }

  return (
    <>
      {direct && contacts.whatsapp && (
        <direct.DirectOrder {...{ product, variant, contents, form }} />
      )}
      <div className="flex gap-2 leading-tight">
        <Button
          variant={canOrder ? "outline" : available ? "primary" : "secondary"}
          size="compact"
          className={clsx("min-h-13 min-w-0", canOrder ? "w-1/3 shrink-0 rtl:px-0" : "grow")}
          onClick={add}
        >
          <span className="min-w-0">
            {available ? t("Add to Cart") : t("Sold Out")}
            {available && color && (
              <span className="block truncate text-xs font-normal">
                <span className="sr-only"> - </span>
                <bdi>{t(color)}</bdi>
              </span>
            )}
          </span>
        </Button>
        {canOrder && (
          <form
            id={formId}
            ref={setForm}
            method="post"
            action={localePath(SEND_PATH)}
            className="grid min-w-0 grow"
          >
            <input
              type="hidden"
              name={ORDER_FIELD}
              value={JSON.stringify({ ...contents, channel: "whatsapp" })}
            />
            <input type="hidden" name={PAGE_FIELD} value={productPath(product.handle, id)} />
            <Button type="submit" size="compact">
              <BrandIcon name="whatsapp" className="size-5 shrink-0" />
              <span className="text-start">
                {t("Order on WhatsApp")}{" "}
                <span className="block text-xs font-normal tabular-nums">
                  {t("{total} with delivery", { total: formatRupees(contents.expected_total) })}
                </span>
              </span>
            </Button>
          </form>
        )}
      </div>
    </>
  )
}
