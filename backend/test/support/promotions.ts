import { unique, type Admin } from "./admin"

/** Medusa's promotions, for one product only, so that no other test's orders meet them. */
export function promotionsOn(admin: Admin) {
  const made: string[] = []
  return {
    async add(product: { id: string }, method: object, more = {}) {
      const { promotion } = await admin.post("/admin/promotions", {
        code: unique("Eid").replace(" ", "").toUpperCase(),
        type: "standard",
        status: "active",
        application_method: {
          type: "percentage",
          target_type: "items",
          allocation: "across",
          currency_code: "pkr",
          target_rules: [{ attribute: "items.product.id", operator: "in", values: [product.id] }],
          ...method,
        },
        ...more,
      })
      made.push(promotion.id)
      return promotion
    },
    async removeAll() {
      for (const id of made.splice(0)) await admin.delete(`/admin/promotions/${id}`)
    },
  }
}
