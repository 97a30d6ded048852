export const DESK_PATH = "/staff/orders"
export const NEW_ORDER_PATH = `${DESK_PATH}/new`
export const DESK_API = "/admin/chat-orders"

export function deskOrderPath(id: string): string {
  return `${DESK_PATH}/${id}`
}

export function orderApi(id: string, part = ""): string {
  return `${DESK_API}/${encodeURIComponent(id)}${part}`
}
