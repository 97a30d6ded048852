import type { MedusaContainer } from "@medusajs/framework/types"
import { forgetOldDemand } from "../workflows/demand"

export default async function forgetDemand(container: MedusaContainer): Promise<void> {
  await forgetOldDemand(container)
}

export const config = { name: "forget-demand", schedule: "29 * * * *" }
