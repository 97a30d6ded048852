import type { OrderStatus, ParcelState } from "#contract/order"

interface StatusWords {
  /** The step's name in the history. */
  step: string
  headline: string
  meaning: string
}

const DELIVERY: Record<OrderStatus, StatusWords> = {
  new: {
    step: "Placed",
    headline: "Waiting for the shop’s reply",
    meaning:
      "Your order stands once the shop replies in the chat. Until then, nothing is set aside or charged.",
  },
  confirmed: {
    step: "Confirmed",
    headline: "Your order is confirmed",
    meaning: "The shop has set your items aside and is getting them ready.",
  },
  dispatched: {
    step: "Dispatched",
    headline: "Your order is on its way",
    meaning: "It has left the shop. Keep your phone near you for the courier’s call.",
  },
  delivered: {
    step: "Delivered",
    headline: "Your order was delivered",
    meaning: "Thank you. Keep this page’s link as your record, and tell us below how it was.",
  },
  cancelled: {
    step: "Cancelled",
    headline: "This order was cancelled",
    meaning:
      "If you sent it again with changes, the newer order has taken its place. If not, the shop can tell you why.",
  },
}

const PICKUP: Record<OrderStatus, StatusWords> = {
  ...DELIVERY,
  dispatched: {
    step: "Ready for pickup",
    headline: "Your order is ready",
    meaning: "Give its number at the shop to pick it up.",
  },
  delivered: { ...DELIVERY.delivered, step: "Picked up", headline: "Your order was picked up" },
}

export const PARCEL_WORDS: Record<ParcelState, StatusWords> = {
  returning: {
    step: "On its way back",
    headline: "Your parcel is going back to the shop",
    meaning: "The courier could not deliver it. Write to the shop if you still want it.",
  },
  lost: {
    step: "Lost",
    headline: "Your parcel was lost on the way",
    meaning:
      "The order is cancelled, and you owe nothing for it. Write to the shop to order again.",
  },
}

export function statusWords(status: OrderStatus, pickup: boolean): StatusWords {
  return (pickup ? PICKUP : DELIVERY)[status]
}
