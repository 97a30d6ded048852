import type { ReactNode } from "react"
import { SheetPage } from "~/features/staff/prices/sheet/sheet-page"
import { staffHead } from "~/features/staff/staff-head"
import type { Route } from "./+types/staff-price-sheet"

export const meta = staffHead("Price Sheet")

export default function StaffPriceSheet({ params }: Route.ComponentProps): ReactNode {
  return <SheetPage id={params.id} />
}
