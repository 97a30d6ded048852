import { defineWidgetConfig } from "@medusajs/admin-sdk"
import type { ReactNode } from "react"
import { SwitchSection } from "../parts/switch-section"

interface Promotion {
  id: string
  code: string
  is_automatic: boolean
}

const PromotionScope = ({ data: { id, code, is_automatic } }: { data: Promotion }): ReactNode => {
  const link = is_automatic
    ? ""
    : ` This link carries its code: ${location.origin}/?code=${encodeURIComponent(code)}`
  return (
    <SwitchSection
      title="In the shop"
      description={`It applies at the shop's checkout and order desk, unless this switch is on.${link}`}
      label="Only for other storefronts"
      path={`/admin/promotion-scopes/${id}`}
      field="carts_only"
    />
  )
}

export const config = defineWidgetConfig({ zone: "promotion.details.before" })

export default PromotionScope
