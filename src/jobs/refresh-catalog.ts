import type { MedusaContainer } from "@medusajs/framework/types"
import { databaseIsAway } from "../database"
import { catchUpReadModel } from "../workflows/read-model"

export default async function refreshCatalog(container: MedusaContainer): Promise<void> {
  try {
    await catchUpReadModel(container)
  } catch (error) {
    // An outage would fill the log, four times a second.
    if (!(await databaseIsAway(container))) throw error
  }
}

// This wait, the write and the storefront's poll together stay within the promised 2 seconds.
export const config = {
  name: "refresh-catalog",
  schedule: { interval: 250, concurrency: "forbid" },
}
