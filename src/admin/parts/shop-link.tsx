import { ArrowUpRightOnBox } from "@medusajs/icons"
import { Button } from "@medusajs/ui"
import type { ReactNode } from "react"

/** Leads out of the dashboard, so it is no link of its router's. */
export function ShopLink({ href, children }: { href: string; children: string }): ReactNode {
  return (
    <Button asChild size="small" variant="secondary">
      <a href={href}>
        {children}
        <ArrowUpRightOnBox aria-hidden />
      </a>
    </Button>
  )
}
