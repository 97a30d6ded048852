import { TicketPercent } from "lucide-react"
import { useState, type ReactNode, type SubmitEvent } from "react"
import { t } from "#contract/language"
import { MAX_CODE_LENGTH } from "#contract/promotions"
import type { LiveCart } from "~/entities/cart/checked-cart"
import { storedCode } from "~/entities/cart/code"
import { Button } from "~/ui/button"
import { TextField } from "~/ui/text-field"

/** Out of sight unless the shop has a code, or the shopper has brought one. */
export function CodeField({ text, problem, isChecked, isOffered }: LiveCart["code"]): ReactNode {
  const [typed, setTyped] = useState<string>()
  if (!text && !isOffered && typed === undefined) return null

  function apply(event: SubmitEvent): void {
    event.preventDefault()
    storedCode.set((typed ?? text).trim())
    setTyped(undefined)
  }

  const isApplied = text !== "" && typed === undefined && isChecked && !problem
  if (!text && typed === undefined) {
    return (
      <Button variant="ghost" size="compact" className="-ms-2 mb-2" onClick={() => setTyped("")}>
        <TicketPercent className="size-4" />
        {t("Have a discount code?")}
      </Button>
    )
  }
  return (
    <form className="mb-4 flex items-start gap-2" onSubmit={apply}>
      <TextField
        label={t("Discount code")}
        labelHidden
        placeholder={t("Discount code")}
        autoFocus={typed === ""}
        autoCapitalize="characters"
        autoComplete="off"
        spellCheck={false}
        enterKeyHint="done"
        maxLength={MAX_CODE_LENGTH}
        value={typed ?? text}
        hint={isApplied ? t("This code is applied.") : undefined}
        error={typed === undefined ? problem : undefined}
        onText={setTyped}
        className="min-w-0 grow"
      />
      {typed === undefined ? (
        <Button key="remove" variant="secondary" size="large" onClick={() => storedCode.set("")}>
          {t("Remove")}
        </Button>
      ) : (
        <Button key="apply" type="submit" variant="soft" size="large">
          {t("Apply")}
        </Button>
      )}
    </form>
  )
}
