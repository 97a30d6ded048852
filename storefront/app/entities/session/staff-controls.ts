import { createContext, use, type ComponentType } from "react"
import type { Product } from "#contract/product"
import type { Slide } from "#contract/shop"
import type { Scope } from "~/entities/product/queries"

/** What staff see on shoppers' pages. `staff/controls.ts` has the components. */
export interface StaffControls {
  AddProductButton: ComponentType<{ scope: Scope }>
  CardControls: ComponentType<{ product: Product }>
  DetailControls: ComponentType<{ product: Product }>
  CarouselTools: ComponentType<{ slide: Slide | undefined; onAdded: () => void }>
  FirstRun: ComponentType
  OrdersLink: ComponentType
  ServerWarnings: ComponentType
  WaitingDot: ComponentType
  WaitingTag: ComponentType
}

export const StaffControlsContext = createContext<StaffControls | undefined>(undefined)

/** For anybody but staff there are none, and none are fetched. */
export function useStaffControls(): StaffControls | undefined {
  return use(StaffControlsContext)
}
