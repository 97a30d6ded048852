import { useQuery } from "@tanstack/react-query"
import type { ReactNode } from "react"
import { statusOf } from "~/lib/api"
import { patientApi } from "~/lib/patient-api"
import { LoadingRows } from "~/ui/loading-rows"
import { RetryNotice } from "~/ui/retry-notice"
import { LinkWorked } from "./link-outcomes"
import type { LinkTaskProps } from "./link-page"

export function ConfirmEmail({ token, spent }: LinkTaskProps): ReactNode {
  // As a query it is sent once however often the page is drawn, and again on reconnecting.
  const { data, error, refetch } = useQuery({
    queryKey: ["confirmation", token],
    queryFn: () =>
      patientApi<{ entity_id: string }>("/auth/verification/confirm", {
        method: "POST",
        body: { code: token },
      }),
    staleTime: Infinity,
    retry: false,
  })

  if (data) return <LinkWorked title="Your email is confirmed" email={data.entity_id} />
  if (statusOf(error) === 400) return spent
  if (error) return <RetryNotice title="Could not confirm your email" onRetry={refetch} />
  return <LoadingRows label="Please wait..." />
}
