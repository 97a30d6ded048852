import { useQuery } from "@tanstack/react-query"
import { PackageX } from "lucide-react"
import { useRef, useState, type MouseEvent, type ReactNode } from "react"
import { t } from "#contract/language"
import { productQuery, suggestionsQuery } from "~/entities/product/queries"
import { findVariant } from "~/entities/product/variants"
import { statusOf } from "~/lib/api"
import { Button } from "~/ui/button"
import { Dialog } from "~/ui/dialog"
import { EmptyState } from "~/ui/empty-state"
import { BuyBar } from "./buy-bar"
import { ProductDetails } from "./product-details"
import { Suggested } from "./product-text"

interface ProductDialogProps {
  handle: string
  variantId: string | null
  onChoose: (variantId: string) => void
  onClose: () => void
}

export function ProductDialog({
  handle,
  variantId,
  onChoose,
  onClose,
}: ProductDialogProps): ReactNode {
  const { data: product, error, refetch } = useQuery(productQuery(handle))
  const { data: suggestions } = useQuery(suggestionsQuery([handle]))
  // The address follows a moment later, and a radio must answer the tap at once.
  const [chosenId, setChosenId] = useState(variantId)
  const closing = useRef(false)

  // Closing goes back in history, so a double tap would leave the list too.
  function close(): void {
    if (!closing.current) onClose()
    closing.current = true
  }

  if (!product) {
    return (
      <Dialog title={t("Product")} titleHidden shape="wide" onClose={close}>
        {error ? (
          <Failure gone={statusOf(error) === 404} onRetry={() => void refetch()} onClose={close} />
        ) : (
          <p role="status" className="py-32 text-center text-muted">
            {t("Loading product...")}
          </p>
        )}
      </Dialog>
    )
  }

  const variant = findVariant(product, chosenId)
  return (
    <Dialog
      title={product.title}
      titleHidden
      shape="wide"
      onClose={close}
      footer={
        <div className="md:ms-auto md:w-1/2 md:ps-5 md:pe-3">
          <BuyBar
            product={product}
            variant={variant}
            onAdded={(tap) => {
              ignoreSecondTap(tap)
              close()
            }}
          />
        </div>
      }
    >
      <div className="pt-3 [--gallery-top:2rem] md:px-3 md:pt-8">
        <ProductDetails
          product={product}
          variant={variant}
          onChoose={({ id }) => {
            setChosenId(id)
            onChoose(id)
          }}
          heading="h2"
        />
        {suggestions && <Suggested suggestions={suggestions} heading="h3" />}
      </div>
    </Dialog>
  )
}

const DOUBLE_TAP = { ms: 400, pixels: 32 }

/** It would land on whatever lies under the dialog, such as another phone's Add. */
function ignoreSecondTap({ clientX, clientY, detail }: MouseEvent): void {
  function ignore(tap: globalThis.MouseEvent): void {
    if (Math.hypot(tap.clientX - clientX, tap.clientY - clientY) > DOUBLE_TAP.pixels) return
    tap.preventDefault()
    tap.stopPropagation()
  }
  // A key has no place on the screen.
  if (detail === 0) return
  addEventListener("click", ignore, true)
  setTimeout(() => removeEventListener("click", ignore, true), DOUBLE_TAP.ms)
}

interface FailureProps {
  gone: boolean
  onRetry: () => void
  onClose: () => void
}

function Failure({ gone, onRetry, onClose }: FailureProps): ReactNode {
  return (
    <EmptyState
      icon={PackageX}
      title={gone ? t("This product is no longer listed") : t("Couldn't load this product")}
      description={gone ? t("There may be something like it.") : t("Check your connection.")}
    >
      <Button onClick={gone ? onClose : onRetry}>
        {gone ? t("Keep Browsing") : t("Try Again")}
      </Button>
    </EmptyState>
  )
}
