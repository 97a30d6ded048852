import type { ChatOrder } from "#contract/order"
import type { Admin } from "../../../../backend/test/support/admin"

export async function readOrder(admin: Admin, token: string): Promise<ChatOrder> {
  return (await admin.store.get(`/store/chat-orders/${token}`)).order
}

/** Medusa's record of a new order, by its number as the page shows it. */
export async function findDraft(
  admin: Admin,
  number: string,
): Promise<{ id: string; customer_id: string | null }> {
  const { draft_orders } = await admin.get(
    "/admin/draft-orders?order=-created_at&fields=id,display_id,customer_id",
  )
  return draft_orders.find((draft: { display_id: number }) => `#${draft.display_id}` === number)
}

export async function confirmOrder(admin: Admin, number: string): Promise<void> {
  const { id } = await findDraft(admin, number)
  await admin.post(`/admin/draft-orders/${id}/convert-to-order`)
}
