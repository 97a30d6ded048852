import {
  Cable,
  Gift,
  Headphones,
  Package,
  RefreshCw,
  Shield,
  Smartphone,
  Watch,
  type LucideIcon,
} from "lucide-react"
import { t } from "#contract/language"
import type { Navigation } from "#contract/shop"
import { BRAND_PICKER_PATH, CATEGORY_PATHS, categoryPath, USED_PHONES_PATH } from "./addresses"

interface Department {
  to: string
  label: string
  icon: LucideIcon
}

const ICONS = new Map([
  ["gadget", Watch],
  ["headphone", Headphones],
  ["cover", Shield],
  ["charger", Cable],
  ["other", Gift],
])

/** The shop's main links. The standard ones always show, and the rest once they have products. */
export function departments({ categories, used_phone_count }: Navigation): Department[] {
  const standard = categories.filter(({ handle }) => CATEGORY_PATHS.has(handle))
  const stocked = categories.filter(
    ({ handle, product_count }) =>
      product_count > 0 && handle !== "phone" && !CATEGORY_PATHS.has(handle),
  )
  return [
    { to: BRAND_PICKER_PATH, label: t("Phones"), icon: Smartphone },
    ...(used_phone_count > 0
      ? [{ to: USED_PHONES_PATH, label: t("Used Phones"), icon: RefreshCw }]
      : []),
    ...[...standard, ...stocked].map(({ handle, name }) => ({
      to: categoryPath(handle),
      label: name,
      icon: ICONS.get(handle) ?? Package,
    })),
  ]
}
