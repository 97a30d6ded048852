import type { StaffSlide } from "#contract/carousel"
import type { FetchArgs } from "@medusajs/js-sdk"
import { toast } from "@medusajs/ui"
import {
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from "@tanstack/react-query"
import { sdk } from "../parts/sdk"

const PATH = "/admin/carousel"
const queryKey = ["carousel"]

export function useSlides(): UseQueryResult<StaffSlide[]> {
  return useQuery({
    queryKey,
    queryFn: async () => (await sdk.client.fetch<{ images: StaffSlide[] }>(PATH)).images,
    staleTime: 0,
  })
}

interface SlideWrite {
  id?: string
  success?: string
  /** The title of the toast for a refusal. Without it, the caller shows the error. */
  failure?: string
}

export function useSlideWrite({
  id,
  success,
  failure,
}: SlideWrite): UseMutationResult<unknown, Error, FetchArgs> {
  const client = useQueryClient()
  return useMutation({
    mutationFn: (request) =>
      sdk.client.fetch(id ? `${PATH}/${id}` : PATH, { method: "POST", ...request }),
    onError: ({ message }) => failure && toast.error(failure, { description: message }),
    onSuccess: () => success && toast.success(success),
    // After a refusal too: somebody else may have deleted the slide, or filled the carousel.
    onSettled: () => client.invalidateQueries({ queryKey }),
  })
}
