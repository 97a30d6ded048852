import { defineWidgetConfig } from "@medusajs/admin-sdk"
import { BuildingStorefront } from "@medusajs/icons"
import { Button, DropdownMenu } from "@medusajs/ui"
import type { ReactNode } from "react"
import { correctRequests } from "../requests"

// This widget is on every page, and is loaded before the first request.
correctRequests()

const PAGES = {
  "/": "Home page",
  "/staff/orders": "Order desk",
  "/staff/products": "Products",
  "/staff/settings": "Shop Settings",
  "/staff/team": "Team",
}

const ShopMenu = (): ReactNode => (
  <DropdownMenu>
    <DropdownMenu.Trigger asChild>
      <Button size="small" variant="transparent">
        <BuildingStorefront aria-hidden />
        <span className="max-sm:sr-only">Go to the Shop</span>
      </Button>
    </DropdownMenu.Trigger>
    <DropdownMenu.Content align="end">
      {Object.entries(PAGES).map(([href, label]) => (
        <DropdownMenu.Item key={href} asChild>
          <a href={href}>{label}</a>
        </DropdownMenu.Item>
      ))}
    </DropdownMenu.Content>
  </DropdownMenu>
)

export const config = defineWidgetConfig({ zone: "topbar" })

export default ShopMenu
