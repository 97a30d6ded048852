import type { ReactNode } from "react"
import { statusOf } from "~/lib/api"
import { Form } from "~/ui/form"
import { Picture } from "~/ui/picture"
import { Sheet } from "~/ui/sheet"
import { showToast } from "~/ui/toast"
import { forgetWork } from "./editor/stored-work"
import { useSavedProduct } from "./product-api"
import { ProductAwaited } from "./product-awaited"
import { useProductChange } from "./use-product-change"

const DENIED = { title: "Access Denied", description: "Only administrators can delete products" }
const FAILED = {
  title: "Delete Failed",
  description: "Failed to delete product. Please try again.",
}

interface DeleteSheetProps {
  id: string
  onClose: (outcome?: "unlisted") => void
}

export function DeleteSheet({ id, onClose }: DeleteSheetProps): ReactNode {
  const query = useSavedProduct(id)
  const product = query.data
  const remove = useProductChange({
    subject: id,
    send: (api) => api(`/admin/products/${encodeURIComponent(id)}`, { method: "DELETE" }),
    onError(error) {
      const status = statusOf(error)
      if (status === 401 || status === 403) return showToast({ tone: "error", ...DENIED })
      // The shop's own reason says what to do first, where trying again would not help.
      showToast({ tone: "error", ...FAILED, ...(status === 400 && { description: error.message }) })
    },
    onSuccess() {
      forgetWork(id)
      showToast({ title: "Product deleted", description: product?.title })
    },
    onDone: () => onClose("unlisted"),
  })

  return (
    <Sheet title="Delete this product?" onClose={() => onClose()}>
      {product ? (
        <Form
          variant="danger"
          action="Delete Product"
          busyLabel="Deleting..."
          busy={remove.busy || remove.done}
          onSubmit={remove.start}
        >
          <div className="flex items-center gap-3">
            <Picture
              src={product.images[0]}
              alt=""
              sizes="64px"
              className="size-16 shrink-0 rounded-md bg-surface"
            />
            <bdi className="min-w-0 font-semibold">{product.title}</bdi>
          </div>
          <p className="text-muted">
            This can't be undone. Past orders keep their lines. To take it off sale for a while,
            hide it instead.
          </p>
        </Form>
      ) : (
        <ProductAwaited query={query} />
      )}
    </Sheet>
  )
}
