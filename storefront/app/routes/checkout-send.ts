import { redirect } from "react-router"
import { redirectToChat } from "~/features/checkout/chat-redirect.server"
import { addressOfEarlyChoice } from "~/features/products/early-choice.server"
import { serverContext } from "~/lib/loaders"
import type { Route } from "./+types/checkout-send"

export async function action({ request, context }: Route.ActionArgs): Promise<Response> {
  const { api } = context.get(serverContext)
  const form = new URLSearchParams(await request.text())
  const chosen = await addressOfEarlyChoice(form, api)
  return chosen ? redirect(chosen, 303) : redirectToChat(request, form, api)
}

/** Some apps' browsers turn a post for a new tab into a plain visit. */
export function loader(): Response {
  return redirect("/checkout")
}
