import { defineWidgetConfig } from "@medusajs/admin-sdk"
import { Button } from "@medusajs/ui"
import { useState, type ReactNode } from "react"
import { Pending, Section, ShopLink } from "../parts/section"
import { useProduct } from "../product/edits"
import { ProductDrawer } from "../product/product-drawer"
import { ProductFacts } from "../product/product-facts"

const ShopDetails = ({ data }: { data: { id: string } }): ReactNode => {
  const query = useProduct(data.id)
  const product = query.data
  const [editing, setEditing] = useState(false)

  // Editing a price or a variant on this page leaves the revision that was read behind.
  const edit = (): void => void query.refetch().then(() => setEditing(true))

  return (
    <Section
      title="Shop details"
      actions={
        <>
          {product?.hidden === false && (
            <ShopLink href={`/products/${encodeURIComponent(product.handle)}`}>
              View in shop
            </ShopLink>
          )}
          <ShopLink href={`/staff/products?edit=${data.id}`}>Edit in shop</ShopLink>
          <Button size="small" variant="secondary" disabled={!product} onClick={edit}>
            Edit Details
          </Button>
        </>
      }
    >
      <Pending query={query} />
      {product && <ProductFacts {...product} />}
      {product && editing && <ProductDrawer product={product} onClose={() => setEditing(false)} />}
    </Section>
  )
}

export const config = defineWidgetConfig({ zone: "product.details" })

export default ShopDetails
