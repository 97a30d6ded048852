import type { Location, MetaDescriptor } from "react-router"
import { pageHead } from "~/features/shop/page-head"

type HeadArgs = { matches: Parameters<typeof pageHead>[0]; location: Location }

/** The `meta` of a staff page. */
export function staffHead(title: string): (args: HeadArgs) => MetaDescriptor[] {
  const page = { title, description: "For the shop's staff.", noindex: true }
  return ({ matches, location }) => pageHead(matches, { ...page, path: location.pathname })
}
