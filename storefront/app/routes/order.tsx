import type { ReactNode } from "react"
import { t } from "#contract/language"
import type { ChatOrder } from "#contract/order"
import { fetchChatOrder, orderPath } from "~/entities/order/chat-order"
import { pageHead } from "~/entities/shop/shop"
import { OrderPage } from "~/features/orders/order-page"
import { serverContext, throwPageError } from "~/lib/loaders"
import type { Route } from "./+types/order"

export function loader({ params, context }: Route.LoaderArgs): Promise<ChatOrder> {
  return fetchChatOrder(context.get(serverContext).api, params.token).catch(throwPageError)
}

export function meta({ matches, params, loaderData }: Route.MetaArgs): Route.MetaDescriptors {
  return pageHead(matches, {
    title: t("Order #{number}", { number: loaderData.number }),
    description: t("The order as the shop holds it: its items, its total and its status."),
    path: orderPath(params.token),
    image: loaderData.items[0]?.image,
    noindex: true,
  })
}

export default function Order({ params, loaderData }: Route.ComponentProps): ReactNode {
  return <OrderPage token={params.token} loaded={loaderData} />
}
