import type { MetaDescriptor } from "react-router"
import { headTags, type Page } from "~/lib/head-tags"
import type { RootData } from "./use-shop"

type Matches = readonly [{ loaderData: RootData | undefined }, ...unknown[]]

/** For a route's `meta`: `pageHead(matches, { title, description, path })`. */
export function pageHead([{ loaderData: root }]: Matches, page: Page): MetaDescriptor[] {
  return root ? headTags(root.site, root.shop.name, page) : [{ title: page.title }]
}
