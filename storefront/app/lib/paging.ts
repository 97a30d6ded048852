// A list that fills a page is numbered, with its page in the address.
import type { Paging } from "#contract/limits"

export function pageIn(parameters: URLSearchParams): number {
  const page = parameters.get("page") ?? ""
  return /^[1-9]\d{0,4}$/.test(page) ? Number(page) : 1
}

export function pagingOf(page: number, limit: number): Paging {
  return { limit, offset: (page - 1) * limit }
}

export function lastPage(count: number, limit: number): number {
  return Math.max(1, Math.ceil(count / limit))
}
