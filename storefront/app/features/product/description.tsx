import { isUsed, type Product } from "#contract/product"
import type { ReactNode } from "react"
import { bullets } from "./bullets"

interface DescriptionProps {
  product: Product
  heading: "h2" | "h3"
}

export function Description({ product, heading: Heading }: DescriptionProps): ReactNode {
  const points = bullets(product.description ?? "")
  const hasChoices = product.options.length > 0 || product.colors.length > 0
  // A used phone names its storage, yet is one unit, whose marks the buyer must be told of.
  const used = product.variants.every(isUsed)
  return (
    <>
      {points.length > 0 && (
        <section>
          <Heading className="mb-2 font-semibold">Description</Heading>
          <ul className="space-y-1.5 text-muted">
            {points.map((point, index) => (
              <li key={index} dir="auto" className={points.length > 1 ? "ms-5 list-disc" : ""}>
                {point}
              </li>
            ))}
          </ul>
        </section>
      )}
      {product.notes && (used || !hasChoices) && (
        <section>
          <Heading className="mb-2 font-semibold">Additional Information</Heading>
          <p dir="auto" className="whitespace-pre-line text-muted">
            {product.notes}
          </p>
        </section>
      )}
    </>
  )
}
