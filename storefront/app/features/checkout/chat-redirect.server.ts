import { redirect } from "react-router"
import { parse } from "valibot"
import type { Api } from "~/lib/api"
import { ORDER_FIELD, orderRequestSchema, postOrder, type OrderRequest } from "./order-request"

/** Answers a contact button's post: records the order and leads on into the chat app. */
export async function redirectToChat(post: Request, api: Api): Promise<Response> {
  const request = await readOrder(post).catch(() => null)
  if (!request || request.channel === "copy") return redirect("/checkout", 303)

  const result = await postOrder(api, request).catch(() => null)
  const link = result?.links[request.channel]
  if (link) return redirect(link, 303)

  // The checkout has asked the shop too, and says what went wrong. WhatsApp's post comes from the
  // checkout's own tab, which an empty answer leaves as it is, with all that was typed.
  return request.channel === "whatsapp"
    ? new Response(null, { status: 204 })
    : redirect("/checkout", 303)
}

async function readOrder(post: Request): Promise<OrderRequest> {
  const form = new URLSearchParams(await post.text())
  return parse(orderRequestSchema, JSON.parse(form.get(ORDER_FIELD) ?? ""))
}
