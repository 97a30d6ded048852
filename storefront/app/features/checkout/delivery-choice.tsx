import type { ReactNode } from "react"
import { describeCharge } from "~/features/orders/order-totals"
import { ShopTerms } from "~/features/orders/shop-terms"
import { useShop } from "~/features/shop/use-shop"
import { ChoiceRow } from "~/ui/choice-row"
import { Panel } from "~/ui/panel"
import { changePreferences } from "./stored-preferences"

export function DeliveryChoice({ pickup }: { pickup: boolean }): ReactNode {
  const shop = useShop()
  return (
    <Panel title="Delivery and payment">
      {shop.pickup && (
        <div
          role="radiogroup"
          aria-label="Delivery or pickup"
          className="mb-5 grid gap-2 sm:grid-cols-2"
        >
          <ChoiceRow
            name="pickup"
            checked={!pickup}
            onChange={() => changePreferences({ pickup: false })}
            aside={describeCharge(shop.delivery_charge)}
          >
            Deliver to me
          </ChoiceRow>
          <ChoiceRow
            name="pickup"
            checked={pickup}
            onChange={() => changePreferences({ pickup: true })}
            aside={describeCharge(0)}
          >
            Pick up at the shop
          </ChoiceRow>
        </div>
      )}
      <ShopTerms pickup={pickup} />
    </Panel>
  )
}
