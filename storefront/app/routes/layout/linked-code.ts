import { t } from "#contract/language"
import { MAX_CODE_LENGTH } from "#contract/promotions"
import { storedCode } from "~/entities/cart/code"
import { showToast } from "~/ui/toast"

/** Keeps the code of a link such as `/?code=EID10` for the checkout, which checks it. */
export function keepLinkedCode(typed: string): void {
  const code = typed.trim().slice(0, MAX_CODE_LENGTH)
  if (!code || code === storedCode.get()) return
  storedCode.set(code)
  showToast({
    title: t("Discount code noted"),
    description: t("The checkout shows what it takes off."),
  })
}
