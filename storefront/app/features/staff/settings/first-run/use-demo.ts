import type { DemoSurvey } from "#contract/demo"
import type { UseQueryResult } from "@tanstack/react-query"
import { useStaffQuery } from "../../use-staff-query"

export const DEMO_PATH = "/admin/demo"

export function useDemo(): UseQueryResult<{ demo: DemoSurvey }> {
  // Under the shop's key, it is read again after each of the staff's saves.
  return useStaffQuery({ queryKey: ["shop", "demo"], path: DEMO_PATH })
}
