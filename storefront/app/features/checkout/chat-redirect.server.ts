import { randomUUID } from "node:crypto"
import { redirect } from "react-router"
import { parse } from "valibot"
import { ORDER_FIELD, PAGE_FIELD, SEND_PATH } from "~/entities/order/send-form"
import { earlyPressCookie, readEarlyPress } from "~/entities/order/sending/early-press"
import {
  isSameOrder,
  orderRequestSchema,
  postOrder,
  type OrderRequest,
} from "~/entities/order/sending/request"
import type { Api } from "~/lib/api"

/** Answers a contact button's post: records the order and leads on into the chat app. */
export async function redirectToChat(
  post: Request,
  form: URLSearchParams,
  api: Api,
): Promise<Response> {
  const page = /^\/products\/[!-~]+$/.exec(form.get(PAGE_FIELD) ?? "")?.[0] ?? "/checkout"
  const posted = readOrder(form)
  if (!posted || posted.channel === "copy") return redirect(page, 303)

  const isEarly = posted.key === ""
  const query = new URL(post.url).searchParams
  const request = isEarly
    ? {
        ...posted,
        key: query.get("key") ?? "",
        replaces_keys: query.getAll("replaces"),
        code: linkedCode(post),
      }
    : posted
  if (!request.key) return postAgainWithKey(post, request)

  const answer = await postOrder(api, request).catch(() => undefined)
  const link = answer && "links" in answer && answer.links[posted.channel]
  if (link) return redirect(link, 303)

  // The page has asked the shop too, and says what went wrong. WhatsApp's post comes from the page's
  // own tab, which an empty answer leaves as it is, with all that was typed.
  return posted.channel === "whatsapp" && !isEarly
    ? new Response(null, { status: 204 })
    : redirect(page, 303)
}

function readOrder(form: URLSearchParams): OrderRequest | undefined {
  try {
    return parse(orderRequestSchema, { key: "", ...JSON.parse(form.get(ORDER_FIELD) ?? "") })
  } catch {
    return undefined
  }
}

/** A cached page can't hold the `code` of the link that it was opened by. */
function linkedCode(post: Request): string | undefined {
  return (
    URL.parse(post.headers.get("referer") ?? "")
      ?.searchParams.get("code")
      ?.trim() || undefined
  )
}

/** Nothing is recorded until the browser holds the key, so a second tap can't make a second order. */
function postAgainWithKey(post: Request, request: OrderRequest): Response {
  const earlier = readEarlyPress(post.headers.get("cookie") ?? "")
  const keyed =
    earlier && isSameOrder(earlier, request)
      ? earlier
      : {
          ...request,
          key: randomUUID(),
          replaces_keys: earlier && earlier.direct === request.direct ? [earlier.key] : [],
        }
  const query = new URLSearchParams({ key: keyed.key })
  for (const key of keyed.replaces_keys ?? []) query.append("replaces", key)
  const headers = { "Set-Cookie": earlyPressCookie(keyed) }
  return redirect(`${SEND_PATH}?${query}`, { status: 307, headers })
}
