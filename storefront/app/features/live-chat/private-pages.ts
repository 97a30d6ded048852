import { redirectDocument } from "react-router"

/** Their addresses hold an order's link, or what staff search for. */
export function isPrivate(pathname: string): boolean {
  return /^\/(orders|staff)\b/i.test(pathname)
}

let keptApart = false

/** A widget reports every address of its document, so private pages get a document of their own. */
export function keepPrivatePagesApart(): void {
  keptApart = true
}

/** The router's middleware. It runs before the address changes. */
export function loadAnewAtPrivatePages({ request }: { request: Request }): void {
  const crosses = isPrivate(new URL(request.url).pathname) !== isPrivate(location.pathname)
  if (keptApart && crosses) throw redirectDocument(request.url)
}
