import type { ReactNode } from "react"
import { CONFIRM_PATH } from "#contract/account"
import { t } from "#contract/language"
import { pageHead } from "~/entities/shop/shop"
import { ConfirmEmail, LinkPage } from "~/features/accounts/link-page"
import type { Route } from "./+types/account-confirm"

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  const description = t("Confirm the address of your account.")
  return pageHead(matches, {
    title: t("Confirm Your Email"),
    description,
    path: CONFIRM_PATH,
    noindex: true,
  })
}

export default function AccountConfirm(): ReactNode {
  return <LinkPage title={t("Confirm Your Email")} renewAt="confirm" task={ConfirmEmail} />
}
