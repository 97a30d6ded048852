export const CURRENCY_CODE = "pkr"

const grouping = new Intl.NumberFormat("en-US", { maximumFractionDigits: 0 })

/** `Rs. 224,999` in every locale, so that the server, the browser and the chat message agree. */
export function formatRupees(amount: number): string {
  return `Rs. ${grouping.format(amount)}`
}
