import { CONFIRM_PATH } from "#contract/account"
import type { ReactNode } from "react"
import { ConfirmEmail } from "~/features/account/links/confirm-email"
import { LinkPage } from "~/features/account/links/link-page"
import { pageHead } from "~/features/shop/page-head"
import type { Route } from "./+types/account-confirm"

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  const description = "Confirm the address of your account."
  return pageHead(matches, {
    title: "Confirm Your Email",
    description,
    path: CONFIRM_PATH,
    noindex: true,
  })
}

export default function AccountConfirm(): ReactNode {
  return <LinkPage title="Confirm Your Email" renewAt="confirm" task={ConfirmEmail} />
}
