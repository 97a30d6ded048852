import type { Suggestions } from "#contract/suggestions"
import { browserApi, type Api } from "~/lib/api"
import type { Query } from "~/lib/use-loaded-query"

export function fetchSuggestions(api: Api, handles: string[]): Promise<Suggestions> {
  return api("/store/suggestions", { query: { for: handles.join() } })
}

export function suggestionsQuery(handles: string[]): Query<Suggestions> {
  return {
    queryKey: ["suggestions", handles],
    queryFn: () => fetchSuggestions(browserApi, handles),
  }
}
