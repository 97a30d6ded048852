/** Staff write both "1 year" and "1 year official warranty". */
export function nameWarranty(warranty: string): string {
  return /warrant|guarant/i.test(warranty) ? warranty : `Warranty: ${warranty}`
}
