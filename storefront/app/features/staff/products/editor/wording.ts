import { arrangementOf } from "./arrangement"
import type { Work } from "./stored-work"

interface Wording {
  title: string
  action: string
  busyLabel: string
  /** Words a failed save, with the shop's reason if it gave one. */
  failure: (reason?: string) => string
}

const ADDING_PHONE = {
  action: "Add Phone",
  busyLabel: "Adding...",
  failure: (reason = "Failed to add product. Please try again."): string => reason,
}

export function wordingOf(work: Work): Wording {
  const arrangement = arrangementOf(work)
  if (work.base) {
    return {
      title: arrangement === "prices" ? work.base.title : "Edit Product",
      action: "Save Changes",
      busyLabel: "Updating...",
      failure: (reason = "Failed to update product. Please try again.") => reason,
    }
  }
  if (arrangement === "phone") return { title: "Add Phone", ...ADDING_PHONE }
  if (arrangement === "used") return { title: "Add Used Phone", ...ADDING_PHONE }
  if (arrangement === "simple") {
    return {
      title: "Add Product",
      action: "Add Product",
      busyLabel: "Adding...",
      failure: (reason = "The shop did not answer.") => `Error adding product: ${reason}`,
    }
  }
  return {
    title: "Add New Product",
    action: "Add Product",
    busyLabel: "Saving...",
    failure: (reason = "Failed to create product. Please try again.") => reason,
  }
}
