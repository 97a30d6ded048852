import type { ReactNode } from "react"
import { Container } from "~/ui/container"
import { PageHeading } from "~/ui/page-heading"
import type { Listing } from "./listing"
import { ProductList } from "./product-list"

export function ListPage({ listing, title }: { listing: Listing; title?: string }): ReactNode {
  return (
    <Container>
      <PageHeading title={title ?? listing.list.title} back={listing.list.back} />
      <h2 className="sr-only">Products</h2>
      <ProductList listing={listing} />
    </Container>
  )
}
