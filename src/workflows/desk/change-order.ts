import type { CreateOrderChangeDTO, MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { CHAT_CHECKOUT } from "../../modules/chat-checkout"
import type { Action, ChangeRecord, Ticket } from "../../modules/chat-checkout/records"
import { notAllowed } from "../../refusals"

interface Change extends Omit<CreateOrderChangeDTO, "actions"> {
  created_by?: string
  actions: Action[]
}

/** The internal note of each order change that the desk makes. */
const AT_THE_DESK = "At the order desk"

/** Medusa allows one open change to an order. Format 1 may hold one that the desk left behind. */
export async function clearWay(
  container: MedusaContainer,
  order_id: string,
  { force = false } = {},
): Promise<void> {
  const orders = container.resolve(Modules.ORDER)
  const [open]: ChangeRecord[] = await orders.listOrderChanges({
    order_id,
    status: ["pending", "requested"],
  })
  if (open && !force && open.internal_note !== AT_THE_DESK) {
    notAllowed("This order has an unfinished change in the dashboard. Confirm or cancel it there.")
  }
  if (open) await orders.cancelOrderChange(open.id)
}

/** Makes a new version of the order. Gives the change's id. */
export async function changeOrder(
  container: MedusaContainer,
  { actions, ...change }: Change,
): Promise<string> {
  const orders = container.resolve(Modules.ORDER)
  const { order_id, return_id, created_by: confirmed_by } = change
  await clearWay(container, order_id)
  const { id } = await orders.createOrderChange({ ...change, internal_note: AT_THE_DESK })
  await orders.addOrderAction(
    actions.map((action) => ({ ...action, order_id, return_id, order_change_id: id })),
  )
  await orders.confirmOrderChange({ id, confirmed_by })
  return id
}

export async function markTicket(
  container: MedusaContainer,
  update: Pick<Ticket, "id"> & Partial<Ticket>,
): Promise<void> {
  await container.resolve(CHAT_CHECKOUT).updateChatTickets(update)
}

/** Tells subscribers what Medusa's own workflow would have told them. */
export function announce(container: MedusaContainer, name: string, data: object): Promise<void> {
  return container.resolve(Modules.EVENT_BUS).emit({ name, data })
}
