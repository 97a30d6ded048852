import type { ReactNode } from "react"
import { RESET_PATH } from "#contract/account"
import { t } from "#contract/language"
import { pageHead } from "~/entities/shop/shop"
import { LinkPage } from "~/features/accounts/link-page"
import { useLazyModule } from "~/lib/use-lazy-module"
import type { Route } from "./+types/account-reset"

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  const description = t("Choose a new password for your account.")
  return pageHead(matches, {
    title: t("Reset Your Password"),
    description,
    path: RESET_PATH,
    noindex: true,
  })
}

const loadForm = (): Promise<typeof import("~/features/accounts/reset-password")> =>
  import("~/features/accounts/reset-password")

export default function AccountReset(): ReactNode {
  const task = useLazyModule(loadForm, true)?.ResetPassword
  return <LinkPage title={t("Reset Your Password")} renewAt="forgot" task={task} />
}
