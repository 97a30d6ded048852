import type { ReactNode } from "react"
import { useLocation, useNavigate } from "react-router"
import { productPath, withDialog, withoutDialog } from "~/entities/shop/addresses"
import { useLazyModule } from "~/lib/use-lazy-module"

const loadDialog = (): Promise<typeof import("./product-dialog")> => import("./product-dialog")

/** Shows the dialog of the product that the address names. */
export function ProductDialogHost(): ReactNode {
  const { pathname, search, mask } = useLocation()
  const navigate = useNavigate()
  const parameters = new URLSearchParams(search)
  const handle = parameters.get("product")
  const dialog = useLazyModule(loadDialog, Boolean(handle))
  if (!handle || !dialog) return null

  function close(): void {
    const list = { pathname, search: withoutDialog(search) }
    // Opened from a card, the list is the entry before; from a suggestion or a link, it isn't.
    void (mask ? navigate(-1) : navigate(list, { replace: true, preventScrollReset: true }))
  }

  function choose(product: string, variantId: string): void {
    const masked = mask && productPath(product, variantId)
    void navigate(
      { pathname, search: withDialog(search, product, variantId) },
      { mask: masked, replace: true, preventScrollReset: true },
    )
  }
  return (
    <dialog.ProductDialog
      key={handle}
      onChoose={(variantId) => choose(handle, variantId)}
      handle={handle}
      variantId={parameters.get("variant")}
      onClose={close}
    />
  )
}
