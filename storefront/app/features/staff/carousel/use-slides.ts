import type { SlideEdit, StaffSlide } from "#contract/carousel"
import { useQueryClient, type UseMutationResult, type UseQueryResult } from "@tanstack/react-query"
import { useSessionMutation } from "~/features/account/session/use-session-mutation"
import { refreshShop } from "../refresh-shop"
import { useStaffQuery } from "../use-staff-query"

export const SLIDES_PATH = "/admin/carousel"

/** Hidden ones too. */
export function useAllSlides(): UseQueryResult<{ images: StaffSlide[] }> {
  // Under the key of the shoppers' slides, so that a save refreshes both.
  return useStaffQuery({ queryKey: ["slides", "all"], path: SLIDES_PATH })
}

export function useSlideEdit(): UseMutationResult<unknown, Error, SlideEdit & { id: string }> {
  const client = useQueryClient()
  return useSessionMutation({
    send: (api, { id, ...body }) => api(`${SLIDES_PATH}/${id}`, { method: "POST", body }),
    failure: "Could not save the image",
    onSuccess: () => refreshShop(client),
  })
}
