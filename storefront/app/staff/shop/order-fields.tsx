import { MailX, Plus } from "lucide-react"
import { useEffect, useRef, useState, type ReactNode } from "react"
import { useWatch } from "react-hook-form"
import { TRACKING_PAGES, trackingUrl, USUAL_COURIERS } from "#contract/couriers"
import { MAX_REPLY_LENGTH, UNCONFIRMED_DAYS } from "#contract/limits"
import {
  fillReply,
  REPLY_KINDS,
  REPLY_PLACEHOLDERS,
  STANDARD_REPLIES,
  type ReplyKind,
} from "#contract/order-replies"
import { SETTING_LENGTHS } from "#contract/shop"
import { useShop } from "~/entities/shop/shop"
import { useField, useTextField } from "~/lib/form"
import { useSite } from "~/lib/site"
import { RupeeField } from "~/staff/amounts"
import { Button, ButtonLink } from "~/ui/button"
import { Notice } from "~/ui/notice"
import { SelectField } from "~/ui/select-field"
import { TextField } from "~/ui/text-field"
import { CheckSetting, TextSetting } from "./settings-form"
import type { Values } from "./settings-values"
import { VERBATIM } from "./shop-fields"

const LONG_TEXT = { rows: 3, maxLength: SETTING_LENGTHS.terms }

export function DeliveryFields(): ReactNode {
  const charge = useTextField("delivery_charge")
  return (
    <>
      <RupeeField label="Delivery charge (Rs.)" {...charge} />
      <TextSetting
        name="delivery_terms"
        label="Delivery terms"
        placeholder="Same day in Islamabad, 2 to 3 days elsewhere"
        {...LONG_TEXT}
      />
      <TextSetting
        name="payment_terms"
        label="Payment terms"
        placeholder="Cash on delivery, JazzCash or bank transfer"
        hint="Shoppers read both terms before they order."
        {...LONG_TEXT}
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
      {...LONG_TEXT}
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

export function CourierFields(): ReactNode {
  return (
    <>
      <p className="text-sm text-muted">
        A customer’s tracking link is this address with the number after it. Fill one in only if its
        link doesn’t work.
      </p>
      {USUAL_COURIERS.map((name) => (
        <TextSetting
          key={name}
          name={`tracking_pages.${name}`}
          label={name}
          placeholder={TRACKING_PAGES[name] ?? "No link"}
          inputMode="url"
          {...VERBATIM}
        />
      ))}
    </>
  )
}

export function PlanFields(): ReactNode {
  return (
    <>
      <p className="text-sm text-muted">
        Product pages then show a monthly amount, with the full price beside it. You agree each plan
        in the chat.
      </p>
      <div className="grid grid-cols-2 gap-3">
        <TextSetting
          name="plans.months"
          label="Months"
          placeholder="Not offered"
          inputMode="numeric"
        />
        <TextSetting name="plans.advance_percent" label="Advance (%)" inputMode="numeric" />
        <TextSetting name="plans.fee_percent" label="Extra charge (%)" inputMode="numeric" />
        <TextSetting name="plans.min_price" label="From a price of" inputMode="numeric" />
      </div>
    </>
  )
}

export function AssistantFields(): ReactNode {
  return (
    <>
      <TextSetting
        name="assistants.max_discount"
        label="Largest discount (%)"
        placeholder="No limit"
        inputMode="numeric"
        hint="On an order, and in a day’s cuts of a price. With a limit, only owners start sales, or edit orders in the dashboard."
      />
      <CheckSetting
        name="assistants.refunds"
        label="They may record refunds"
        hint="Also with a return, or by undoing a payment."
      />
      <CheckSetting
        name="assistants.exports"
        label="They may export"
        hint="Orders, customers and prices, as files. They can always get a courier’s booking sheet."
      />
    </>
  )
}

export function UrduFields(): ReactNode {
  return (
    <>
      <CheckSetting
        name="urdu"
        label="Offer the shop in Urdu"
        hint="Every page gets a switch, and an order that is sent in Urdu gets its replies in Urdu."
      />
      <ButtonLink to="/staff/urdu" variant="outline" className="w-full">
        Your Texts in Urdu
      </ButtonLink>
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

export function ReplyFields(): ReactNode {
  const replies = useWatch<Values, "desk.replies">({ name: "desk.replies" })
  const [chosen, choose] = useState<ReplyKind>("new")
  const { value, error, onChange } = useField(`desk.replies.${chosen}`)
  const editor = useRef<HTMLDivElement>(null)

  const isStandard = (kind: ReplyKind): boolean => replies[kind] === STANDARD_REPLIES[kind]
  const labelOf = (kind: ReplyKind): string =>
    (kind === "ready" ? "ready for pickup" : kind) + (isStandard(kind) ? "" : " (your wording)")

  function insert(text: string): void {
    const area = editor.current?.querySelector("textarea")
    if (!area) return
    area.setRangeText(text, area.selectionStart, area.selectionEnd, "end")
    area.focus()
    onChange(area.value)
  }

  return (
    <div ref={editor} className="space-y-3">
      <SelectField
        label="When an order is"
        value={chosen}
        choices={REPLY_KINDS.map((kind) => [kind, labelOf(kind)])}
        onChoose={choose}
      />
      <TextField
        label="Your reply"
        autoComplete="off"
        value={value}
        error={error}
        onText={onChange}
        rows={4}
        maxLength={MAX_REPLY_LENGTH}
      />
      <div role="group" aria-label="Insert" className="flex flex-wrap gap-1.5">
        {Object.entries(REPLY_PLACEHOLDERS).map(([placeholder, meaning]) => (
          <Button
            key={placeholder}
            variant="secondary"
            size="compact"
            title={meaning}
            className="gap-0.5! pe-3"
            onClick={() => insert(`{${placeholder}}`)}
          >
            <Plus className="size-3.5" />
            {placeholder}
          </Button>
        ))}
      </div>
      {REPLY_KINDS.map(
        (kind) => kind !== chosen && <UnshownReply key={kind} kind={kind} onError={choose} />,
      )}
      <ReplyPreview wording={value.trim() || STANDARD_REPLIES[chosen]} />
      {!isStandard(chosen) && (
        <Button
          variant="outline"
          className="w-full"
          onClick={() => onChange(STANDARD_REPLIES[chosen])}
        >
          Use the Standard Wording
        </Button>
      )}
    </div>
  )
}

/** Brings its reply on show if that is refused. */
function UnshownReply({
  kind,
  onError,
}: {
  kind: ReplyKind
  onError: (kind: ReplyKind) => void
}): null {
  const { error } = useField(`desk.replies.${kind}`)
  useEffect(() => {
    if (error) onError(kind)
  }, [error, kind, onError])
  return null
}

function ReplyPreview({ wording }: { wording: string }): ReactNode {
  const reply = fillReply(wording, {
    customer: { name: "Ayesha" },
    number: 1042,
    total: 45_250,
    balance: 40_250,
    items: [],
    refunded: 0,
    courier: "TCS",
    plan: { parts: [], missed: 8000, due: 8000 },
    tracking_number: "7712345678",
    tracking_url: trackingUrl("TCS", "7712345678"),
    url: `${useSite().publicUrl}/orders/…`,
  })
  return (
    <figure>
      <figcaption className="text-sm font-medium">Preview</figcaption>
      {/* Each line takes its own direction, as in WhatsApp. */}
      <p className="mt-1.5 rounded-lg rounded-se-sm bg-success-soft px-3.5 py-2.5 text-sm whitespace-pre-wrap [unicode-bidi:plaintext]">
        {reply}
      </p>
    </figure>
  )
}
