import { MAX_SEARCH_LENGTH } from "#contract/limits"

interface ListView {
  page?: number
  /** What narrows the list. A search is `search`, since the top bar's takes `q` for its own. */
  [name: string]: string | number | undefined
}

/** Leaves out what is empty, and the first page. */
export function listAddress(path: string, { page = 1, ...narrowing }: ListView): string {
  const named = Object.entries({ ...narrowing, page: page > 1 && page }).filter(
    ([, value]) => value,
  )
  const query = new URLSearchParams(named.map(([name, value]) => [name, String(value)]))
  return named.length > 0 ? `${path}?${query}` : path
}

export function pageIn(parameters: URLSearchParams): number {
  const page = parameters.get("page") ?? ""
  return /^[1-9]\d{0,4}$/.test(page) ? Number(page) : 1
}

export function productSearchOf(typed: string): string {
  // Half of an emoji can't be written in an address.
  return typed
    .slice(0, MAX_SEARCH_LENGTH)
    .replace(/[\p{Cc}\p{Cs}]/gu, " ")
    .trim()
}
