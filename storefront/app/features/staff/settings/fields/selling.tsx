import { UNCONFIRMED_DAYS } from "#contract/limits"
import { SETTING_LENGTHS } from "#contract/shop"
import { MailX } from "lucide-react"
import type { ReactNode } from "react"
import { useShop } from "~/features/shop/use-shop"
import { Notice } from "~/ui/notice"
import { RupeeField } from "../../rupee-field"
import { CheckSetting, TextSetting, useSettingsForm } from "../form/settings-form"
import { VERBATIM } from "./reaching"

const TERMS = { rows: 3, maxLength: SETTING_LENGTHS.terms }

export function DeliveryFields(): ReactNode {
  const { values, mistakes, change } = useSettingsForm()
  return (
    <>
      <RupeeField
        label="Delivery charge (Rs.)"
        value={values.delivery_charge}
        error={mistakes.delivery_charge}
        onText={(delivery_charge) => change({ delivery_charge })}
      />
      <TextSetting
        name="delivery_terms"
        label="Delivery terms"
        placeholder="Same day in Islamabad, 2 to 3 days elsewhere"
        {...TERMS}
      />
      <TextSetting
        name="payment_terms"
        label="Payment terms"
        placeholder="Cash on delivery, JazzCash or bank transfer"
        hint="Shoppers read both terms before they order."
        {...TERMS}
      />
    </>
  )
}

export function PaymentFields(): ReactNode {
  return (
    <TextSetting
      name="desk.payment_instructions"
      label="Where to send money"
      hint="Such as your JazzCash number and its account's name. Shown only on an order's own page."
      {...TERMS}
      rows={5}
    />
  )
}

export function NewOrderFields(): ReactNode {
  return (
    <>
      <TextSetting
        name="desk.order_mail"
        label="Mail each new order to"
        hint="Leave it empty for no mail."
        inputMode="email"
        {...VERBATIM}
      />
      {!useShop().services.mail && (
        <Notice tone="warning" icon={MailX} title="This shop can't send mail yet">
          <p>None will arrive until whoever runs its server sets SMTP_URL.</p>
        </Notice>
      )}
      <CheckSetting
        name="desk.cancel_unconfirmed"
        label={`Cancel unconfirmed orders after ${UNCONFIRMED_DAYS} days`}
        hint="Many shoppers start an order and never send it."
      />
    </>
  )
}

export function PriceHistoryFields(): ReactNode {
  return (
    <CheckSetting
      name="price_history"
      label="Show price history to shoppers"
      hint="A chart on each product, and a page of recent drops. A sheet that you undo, and a price that you correct within the hour, are left out."
    />
  )
}

export function CartCheckoutFields(): ReactNode {
  return (
    <CheckSetting
      name="cart_checkout"
      label="Allow Medusa's cart checkout"
      hint="Only for an app or another site built on this shop. Its orders hold stock at once, without your confirming them. The shop's own checkout doesn't need it."
    />
  )
}
