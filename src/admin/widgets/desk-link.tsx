import { defineWidgetConfig } from "@medusajs/admin-sdk"
import type { ReactNode } from "react"
import { Section, ShopLink } from "../parts/section"

const DeskLink = ({ data }: { data: { id: string } }): ReactNode => (
  <Section
    title="Order desk"
    description="Confirm, dispatch and reply on WhatsApp."
    actions={<ShopLink href={`/staff/orders/${data.id}`}>Open at the desk</ShopLink>}
  />
)

export const config = defineWidgetConfig({
  zone: ["order.details.side", "draft_order.details.side"],
})

export default DeskLink
