import { clsx } from "clsx"
import { useEffect, useEffectEvent, type ReactNode } from "react"
import { orderLinks } from "#contract/order-message"
import { t } from "#contract/language"
import { formatRupees } from "#contract/money"
import type { Product, Variant } from "#contract/product"
import { cartLine } from "~/entities/cart/cart"
import { storedCode } from "~/entities/cart/code"
import { orderPath, orderToken } from "~/entities/order/chat-order"
import { earlyPressCookie, readEarlyPress } from "~/entities/order/sending/early-press"
import { NO_PROGRESS, storedProgress, unsettledKeys } from "~/entities/order/sending/progress"
import { isSameOrder, type OrderContents } from "~/entities/order/sending/request"
import type { EarlierOrder } from "~/entities/order/sending/stage"
import {
  postToWhatsApp,
  useOwnOrders,
  useSending,
  type Sending,
} from "~/entities/order/sending/use-sending"
import { useShop } from "~/entities/shop/shop"
import { useOnline } from "~/lib/browser"
import { useStoredValue } from "~/lib/stored-value"
import { Button, ButtonLink } from "~/ui/button"

interface DirectOrderProps {
  product: Product
  variant: Variant
  /** As the page shows them. */
  contents: OrderContents
  /** `null` while the variant is sold out. */
  form: HTMLFormElement | null
}

/** Takes over the form of Order on WhatsApp, and says where its order stands. */
export function DirectOrder({
  product,
  variant,
  contents: shown,
  form,
}: DirectOrderProps): ReactNode {
  const shop = useShop()
  const store = storedProgress(product.id)
  const { attempt, recorded } = useStoredValue(store) ?? NO_PROGRESS
  const asked = { ...shown, code: useStoredValue(storedCode) || undefined }
  // The shop's price is not the page's for a customer who has prices of their own.
  const offered = attempt && isSameOrder(attempt.request, asked) ? attempt.total : undefined
  const contents = { ...asked, expected_total: offered ?? asked.expected_total }
  const sending = useSending({
    store,
    contents,
    summary: {
      shopName: shop.name,
      items: [{ ...variant, ...cartLine(product, variant, 1), total: variant.price }],
      subtotal: variant.price,
      delivery_charge: shop.delivery_charge,
      total: shown.expected_total,
      pickup: false,
    },
    offline: !useOnline(),
    known: useOrderOf(product, !recorded),
  })

  const press: Sending["press"] = (channel) => {
    const pressed = sending.press(channel)
    document.cookie = earlyPressCookie(pressed.request)
    return pressed
  }

  function keepEarlier(): void {
    document.cookie = earlyPressCookie()
    store.set(NO_PROGRESS)
  }

  const send = useEffectEvent((event: SubmitEvent) => {
    event.preventDefault()
    takeOverEarlyPress(product)
    const link = orderLinks(shop.contacts, sending.summary).whatsapp
    if (link && (sending.stage.name === "recorded" || sending.unreachable)) {
      press("whatsapp")
      location.assign(link)
    } else if (form) void postToWhatsApp(form, press)
  })
  useEffect(() => {
    form?.addEventListener("submit", send)
    return (): void => form?.removeEventListener("submit", send)
  }, [form])

  useEffect(() => {
    const takeOver = (): void => takeOverEarlyPress(product)
    takeOver()
    document.addEventListener("visibilitychange", takeOver)
    return (): void => document.removeEventListener("visibilitychange", takeOver)
  }, [product])

  // A refusal is news only on the visit that it was given in.
  useEffect(
    () => (): void => {
      if (!store.get().attempt?.refused) return
      document.cookie = earlyPressCookie()
      store.set({ ...store.get(), attempt: null })
    },
    [store],
  )

  return (
    <div role="status">
      <Status
        sending={sending}
        variant={variant}
        total={contents.expected_total}
        onKeep={keepEarlier}
      />
    </div>
  )
}

/** The page then asks with the same key, and so learns what became of that press. */
function takeOverEarlyPress({ id }: Product): void {
  const early = readEarlyPress(document.cookie)
  const store = storedProgress(id)
  const { attempt, recorded } = store.get()
  if (early?.direct !== id || [attempt, recorded].some((known) => known?.request.key === early.key))
    return
  const replaces = recorded ? orderToken(recorded) : undefined
  const request = { ...early, replaces, replaces_keys: unsettledKeys(store.get()) }
  store.set({ recorded, attempt: { request, refused: false } })
}

/** A customer's unconfirmed order of this product, which another visit or device has placed. */
function useOrderOf({ title }: Product, wanted: boolean): EarlierOrder | undefined {
  const order = useOwnOrders(wanted).data?.find(
    ({ status, titles }) => status === "new" && titles.includes(title),
  )
  return order && { number: order.number, token: order.token, items: [], replaceable: false }
}

interface StatusProps {
  sending: Sending
  variant: Variant
  total: number
  onKeep: () => void
}

function Status({ sending, variant, total, onKeep }: StatusProps): ReactNode {
  const { stage, earlier, summary, unreachable } = sending
  if (stage.name === "waiting") return <Line title={t("Recording your order...")} />
  if (stage.name === "recorded") {
    const title = t("Order #{number} is ready to send", { number: stage.order.number })
    return (
      <Line
        tone="bg-success-soft"
        title={title}
        text={t("Total {total}", { total: formatRupees(summary.total) })}
        token={orderToken(stage.order)}
      />
    )
  }
  if (stage.name === "refused" && stage.reason)
    return <Line tone="bg-warning-soft" title={t("Nothing was sent")} text={t(stage.reason)} />
  if (stage.name === "refused" && stage.items[0]?.variant_id === variant.id) {
    const changed =
      total === stage.was
        ? ""
        : t("The total was {was} and is now {now}.", {
            was: formatRupees(stage.was),
            now: formatRupees(total),
          })
    const text = variant.available ? changed : t("It has just sold out.")
    return (
      <Line
        tone="bg-warning-soft"
        title={t("Something changed, so nothing was sent")}
        text={text}
      />
    )
  }
  if (earlier && earlier.fate !== "cancelled" && variant.available) {
    return (
      <Line {...earlier}>
        {earlier.fate === "replaced" && (
          <Button variant="ghost" size="compact" className="shrink-0" onClick={onKeep}>
            {t("Keep Both")}
          </Button>
        )}
      </Line>
    )
  }
  if (!unreachable || !variant.available) return null
  const text = t("You can still send your order. The shop will confirm it in the chat.")
  return <Line tone="bg-warning-soft" title={t("We can’t reach the shop just now")} text={text} />
}

interface LineProps {
  tone?: string
  title: string
  text?: string
  /** Of the order to link to. */
  token?: string | null
  children?: ReactNode
}

function Line({ tone = "bg-accent-soft", title, text, token, children }: LineProps): ReactNode {
  return (
    <div className={clsx("mb-2 flex min-h-11 items-center rounded-md ps-3 pe-1", tone)}>
      <p className="grow py-1.5 pe-2 text-xs">
        <span className="block text-sm font-semibold">{title}</span> {text}
      </p>
      {children}
      {token && (
        <ButtonLink
          to={orderPath(token)}
          prefetch="none"
          variant="ghost"
          size="compact"
          aria-label={t("View the order")}
        >
          {t("View")}
        </ButtonLink>
      )}
    </div>
  )
}
