import { t } from "#contract/language"
import type { OrderStatus, Turn } from "#contract/order"

interface StatusWords {
  /** The step's name in the history. */
  step: string
  headline: string
  meaning: string
}

const DELIVERY: Record<OrderStatus, StatusWords> = {
  new: {
    step: /* i18n */ "Placed",
    headline: /* i18n */ "Waiting for the shop’s reply",
    meaning:
      /* i18n */ "Your order stands once the shop replies in the chat. Until then, nothing is set aside or charged.",
  },
  confirmed: {
    step: /* i18n */ "Confirmed",
    headline: /* i18n */ "Your order is confirmed",
    meaning: /* i18n */ "The shop has set your items aside and is getting them ready.",
  },
  dispatched: {
    step: /* i18n */ "Dispatched",
    headline: /* i18n */ "Your order is on its way",
    meaning: /* i18n */ "It has left the shop. Keep your phone near you for the courier’s call.",
  },
  delivered: {
    step: /* i18n */ "Delivered",
    headline: /* i18n */ "Your order was delivered",
    meaning:
      /* i18n */ "Thank you. Keep this page’s link as your record, and tell us below how it was.",
  },
  cancelled: {
    step: /* i18n */ "Cancelled",
    headline: /* i18n */ "This order was cancelled",
    meaning:
      /* i18n */ "If you sent it again with changes, the newer order has taken its place. If not, the shop can tell you why.",
  },
}

const PICKUP: Record<OrderStatus, StatusWords> = {
  ...DELIVERY,
  dispatched: {
    step: /* i18n */ "Ready for pickup",
    headline: /* i18n */ "Your order is ready",
    meaning: /* i18n */ "Give its number at the shop to pick it up.",
  },
  delivered: {
    ...DELIVERY.delivered,
    step: /* i18n */ "Picked up",
    headline: /* i18n */ "Your order was picked up",
  },
}

const TURNS: Record<Turn, StatusWords> = {
  returned: {
    step: /* i18n */ "Returned",
    headline: /* i18n */ "Your order was returned",
    meaning: /* i18n */ "The shop has taken everything back.",
  },
  returning: {
    step: /* i18n */ "On its way back",
    headline: /* i18n */ "Your parcel is going back to the shop",
    meaning: /* i18n */ "The courier could not deliver it. Write to the shop if you still want it.",
  },
  lost: {
    step: /* i18n */ "Lost",
    headline: /* i18n */ "Your parcel was lost on the way",
    meaning:
      /* i18n */ "The order is cancelled, and you owe nothing for it. Write to the shop to order again.",
  },
}

export function statusWords(status: OrderStatus, pickup: boolean, turn?: Turn | null): StatusWords {
  const { step, headline, meaning } = turn ? TURNS[turn] : (pickup ? PICKUP : DELIVERY)[status]
  return { step: t(step), headline: t(headline), meaning: t(meaning) }
}
