import type { ShopSettings } from "#contract/shop"
import type { UseQueryResult } from "@tanstack/react-query"
import { useStaffQuery } from "../use-staff-query"

export const SETTINGS_PATH = "/admin/shop"
export const SETTINGS_KEY = ["settings"]

export function useSettings(): UseQueryResult<{ shop: ShopSettings }> {
  return useStaffQuery({ queryKey: SETTINGS_KEY, path: SETTINGS_PATH })
}
