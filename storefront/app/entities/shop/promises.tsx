import { Check } from "lucide-react"
import type { ReactNode } from "react"
import { t } from "#contract/language"
import { isUsed, type VariantFacts } from "#contract/product"
import { PROMISES } from "#contract/shop"
import { useShop } from "./shop"

interface PromisesProps {
  /** What they stand beside. */
  goods?: VariantFacts[]
  pickup?: boolean
  className: string
}

/** The owner's short promises, without those that would not be true of these goods. */
export function Promises({ goods = [], pickup, className }: PromisesProps): ReactNode {
  const { promises } = useShop()
  const untrue = [
    goods.some((each) => each.warranty ?? isUsed(each)) && "warranty",
    pickup && "delivery",
  ]
  const names = PROMISES.filter((name) => promises[name] && !untrue.includes(name))
  if (names.length === 0) return null
  return (
    <ul aria-label={t("Our promises")} className={className}>
      {names.map((name) => (
        <li key={name} className="flex min-w-0 items-center gap-1.5">
          <Check className="size-3.5 shrink-0 text-success" />
          <bdi className="min-w-0">{promises[name]}</bdi>
        </li>
      ))}
    </ul>
  )
}
