import type { MedusaContainer } from "@medusajs/framework/types"
import { createWorkflow, transform, when } from "@medusajs/framework/workflows-sdk"
import type { NewOrder } from "#contract/desk"
import { keyFor } from "../../../environment"
import { checkDiscount, discountActions } from "../../../modules/chat-checkout/desk/discount"
import { checkImeis } from "../../../modules/chat-checkout/desk/imeis"
import { KEY_TAKEN } from "../../../modules/chat-checkout/desk/retries"
import { sortLines } from "../../../modules/chat-checkout/desk/terms"
import { draftFor, itemsFor, type Draft } from "../../../modules/chat-checkout/draft"
import { fingerprintOf, newToken, orderIdFor } from "../../../modules/chat-checkout/keys"
import { SHOP_SETTINGS } from "../../../modules/shop-settings"
import { requireGoods } from "../../../queries/desk/goods"
import { readMarket } from "../../../queries/market"
import { findEarlierTry } from "../../../queries/order"
import { notAllowed } from "../../../refusals"
import { changeOrderWorkflow } from "../change-order"
import { createDraftWorkflow } from "../create-draft"
import { issueTicketStep, type NewTicket } from "../steps/issue-ticket"

interface Input {
  ticket: NewTicket
  draft: Draft & { id: string }
  discount: number
  label: string | null
}

const enterOrderWorkflow = createWorkflow("enter-order", (input: Input) => {
  issueTicketStep(input.ticket)
  const order = createDraftWorkflow.runAsStep({ input: input.draft })
  when("has-discount", input, ({ discount }) => discount > 0).then(() => {
    changeOrderWorkflow.runAsStep({
      input: transform({ input, order }, ({ input: { discount, label }, order }) => ({
        order_id: order.id,
        actions: discountActions(discount, label, order.items ?? []),
      })),
    })
  })
})

/** Gives the id of the order, which is new. */
export async function enterOrder(
  container: MedusaContainer,
  by: string,
  request: NewOrder,
): Promise<string> {
  const { key, counter, customer, discount = 0, pickup = Boolean(counter) } = request
  const id = orderIdFor(`desk ${key}`, keyFor("order-id"))
  const items_digest = fingerprintOf(request)
  const earlier = await findEarlierTry(container, id, items_digest)
  if (earlier) return earlier.same ? id : notAllowed(KEY_TAKEN)

  const { added } = sortLines([], request.items)
  const [goods, market, settings] = await Promise.all([
    requireGoods(container, added),
    readMarket(container),
    container.resolve(SHOP_SETTINGS).read(),
  ])
  const items = itemsFor(added, goods)
  checkDiscount(discount, items)
  checkImeis(
    counter?.imeis ?? {},
    items.map((item) => ({ ...item, id: item.variant_id })),
  )

  const charge = request.delivery_charge ?? (pickup ? 0 : settings.delivery_charge)
  const channel = counter ? "counter" : "phone"
  const input: Input = {
    ticket: { id, token: newToken(), items_digest, channel, pickup, entered_by: by },
    draft: { ...draftFor(market, { customer, pickup }, items, charge), id },
    discount,
    label: request.discount_label ?? null,
  }
  await enterOrderWorkflow(container).run({ input })
  return id
}
