import type { SlideEdit, StaffSlide } from "#contract/carousel"
import {
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from "@tanstack/react-query"
import { useSessionApi } from "~/features/account/session/use-session-api"
import { useSessionMutation } from "~/features/account/session/use-session-mutation"
import { refreshShop } from "../refresh-shop"

export const SLIDES_PATH = "/admin/carousel"

/** Hidden ones too. */
export function useAllSlides(): UseQueryResult<StaffSlide[]> {
  const api = useSessionApi()
  return useQuery({
    // Under the key of the shoppers' slides, so that a save refreshes both.
    queryKey: ["slides", "all"],
    queryFn: async () => (await api<{ images: StaffSlide[] }>(SLIDES_PATH)).images,
    staleTime: 0,
    retry: false,
  })
}

export function useSlideEdit(): UseMutationResult<unknown, Error, SlideEdit & { id: string }> {
  const client = useQueryClient()
  return useSessionMutation({
    send: (api, { id, ...body }) => api(`${SLIDES_PATH}/${id}`, { method: "POST", body }),
    failure: "Could not save the image",
    onSuccess: () => refreshShop(client),
  })
}
