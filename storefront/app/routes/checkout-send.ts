import { redirect } from "react-router"
import { redirectToChat } from "~/features/checkout/chat-redirect.server"
import { serverContext } from "~/lib/loaders"
import type { Route } from "./+types/checkout-send"

export function action({ request, context }: Route.ActionArgs): Promise<Response> {
  return redirectToChat(request, context.get(serverContext).api)
}

/** Some apps' browsers turn a post for a new tab into a plain visit. */
export function loader(): Response {
  return redirect("/checkout")
}
