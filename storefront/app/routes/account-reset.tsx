import { RESET_PATH } from "#contract/account"
import type { ReactNode } from "react"
import { LinkPage } from "~/features/account/links/link-page"
import { ResetPassword } from "~/features/account/links/reset-password"
import { pageHead } from "~/features/shop/page-head"
import type { Route } from "./+types/account-reset"

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  const description = "Choose a new password for your account."
  return pageHead(matches, {
    title: "Reset Your Password",
    description,
    path: RESET_PATH,
    noindex: true,
  })
}

export default function AccountReset(): ReactNode {
  return <LinkPage title="Reset Your Password" renewAt="forgot" task={ResetPassword} />
}
