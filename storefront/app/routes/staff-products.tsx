import type { ReactNode } from "react"
import { ProductsPage } from "~/features/staff/products/list/products-page"
import { pageHead } from "~/features/shop/page-head"
import type { Route } from "./+types/staff-products"

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  const description = "Everything that the shop sells, hidden products included."
  return pageHead(matches, {
    title: "Products",
    description,
    path: "/staff/products",
    noindex: true,
  })
}

export default function StaffProducts(): ReactNode {
  return <ProductsPage />
}
