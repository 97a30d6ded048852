export const PRICES_PATH = "/staff/prices"
export const SHEETS_API = "/admin/price-sheets"
export const PRICES_API = `${SHEETS_API}/prices`

export function sheetPath(id: string): string {
  return `${PRICES_PATH}/${id}`
}

export function sheetApi(id: string, part = ""): string {
  return `${SHEETS_API}/${encodeURIComponent(id)}${part}`
}
