import { defineWidgetConfig } from "@medusajs/admin-sdk"
import { InlineTip } from "@medusajs/ui"
import type { ReactNode } from "react"

/** By the page's name in its address. */
const NOTES: Record<string, string> = {
  products:
    "A product shows in the shop once it is published, in the default sales channel, and has a price in PKR. Its subtitle, material, weight and size are for other storefronts.",
  collections:
    "Each collection is a brand in the shop, with its own page among the phones. For an offer such as an Eid sale, make a price list or a promotion. To group products, make a category.",
  categories:
    "The shop shows the categories that are active and public, in its own order. A product in a category is also listed in those above it.",
  "product-options":
    "Options called Color, RAM and Storage give the shop its swatches and filters, so they keep those names. Any other option is a plain choice.",
  inventory:
    "The shop sells only the stock at its default location. Each change shows in the variant's stock history.",
  reservations: "A confirmed order reserves its stock by itself. A new order reserves none.",
  orders:
    "These orders are confirmed. New ones are among the drafts, and all are at the order desk.",
  "draft-orders":
    "Each new order from the shop is a draft until it is confirmed. Orders are made only in rupees.",
  customers:
    "A guest who orders by chat has no record here. The order desk finds their orders by name or phone.",
  "customer-groups":
    "A group's price lists and promotions apply in the cart and at the checkout, once its customer is signed in. Lists and product pages show everybody the same price.",
  "price-lists":
    "A price list for everybody shows on all pages. One for a group, or from a quantity on, applies in the cart and at the checkout. Only prices in PKR are used.",
  promotions:
    "Promotions apply at the shop's checkout and at the order desk, rounded to whole rupees. An order takes one code. A use counts once its order is confirmed.",
  campaigns:
    "A budget counts confirmed orders. One for each customer works only for those who are signed in.",
  "product-tags":
    "The shop's pages show no tags. They are for promotions' rules, and for other storefronts.",
  "product-types":
    "The shop's pages use categories, and not types. Types are for promotions' rules, and for other storefronts.",
  regions:
    "The shop sells in its default region, in rupees. An order or a cart in another currency is refused.",
  "tax-regions":
    "Shoppers pay the price that they see. A tax is booked as a part of it, and is never added.",
  locations:
    "Only the default location holds stock. The delivery charge is in the shop's settings. Any other shipping option is offered only by other storefronts.",
  "sales-channels":
    "The shop lists the products of the default sales channel. Any other is for another storefront.",
  store:
    "The name, logo and contacts that shoppers see are in the shop's settings. Prices in other currencies are not used.",
  users:
    "Whoever is invited here joins as an assistant, and the shop sends no invitation: copy its link for them. Roles are on the shop's Team page.",
  "return-reasons":
    "These are for returns that are made here. The order desk takes a reason in words.",
  "refund-reasons":
    "These are for refunds that are made here. The order desk takes a reason in words.",
}

/** Says what a page of Medusa's does in this shop, where that is not what it seems. */
const PageNote = (): ReactNode => {
  const [page = ""] = location.pathname.replace(/^\/app\/(settings\/)?/, "").split("/")
  return (
    NOTES[page] && (
      <InlineTip role="note" label="In the shop">
        {NOTES[page]}
      </InlineTip>
    )
  )
}

export const config = defineWidgetConfig({
  zone: [
    "product.list.before",
    "product_collection.list.before",
    "product_collection.details.before",
    "product_category.list.before",
    "product_option.list.before",
    "product_option.details.before",
    "inventory_item.list.before",
    "reservation.list.before",
    "order.list.before",
    "draft_order.list.before",
    "customer.list.before",
    "customer_group.list.before",
    "customer_group.details.before",
    "price_list.list.before",
    "price_list.details.before",
    "promotion.list.before",
    "campaign.list.before",
    "campaign.details.before",
    "product_tag.list.before",
    "product_tag.details.before",
    "product_type.list.before",
    "product_type.details.before",
    "region.list.before",
    "region.details.before",
    "tax.list.before",
    "tax.details.before",
    "location.list.before",
    "location.details.before",
    "sales_channel.list.before",
    "sales_channel.details.before",
    "store.details.before",
    "user.list.before",
    "return_reason.list.before",
    "refund_reason.list.before",
  ],
})

export default PageNote
