import { keepPreviousData, useQuery } from "@tanstack/react-query"
import type { ReactNode } from "react"
import { SuggestionRow } from "./suggestion-row"
import { suggestionsQuery } from "./suggestions-query"

export function CartAccessories({ handles }: { handles: string[] }): ReactNode {
  const { data } = useQuery({
    ...suggestionsQuery([...new Set(handles)].sort()),
    placeholderData: keepPreviousData,
  })
  return (
    <SuggestionRow title="Fits your phone" heading="h2" suggestions={data?.accessories ?? []} />
  )
}
