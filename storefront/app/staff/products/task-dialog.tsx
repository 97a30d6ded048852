import { useRef, type ReactNode } from "react"
import { useMatch, useNavigate } from "react-router"
import { BIN_DAYS } from "#contract/product-form"
import { statusOf } from "~/lib/api"
import { Dialog } from "~/ui/dialog"
import { Form } from "~/ui/form"
import { Picture } from "~/ui/picture"
import { showToast } from "~/ui/toast"
import { Editor } from "./editor"
import { discardProductDraft } from "./editor-state"
import { ProductLoading, useProductChange, useSavedProduct } from "./queries"
import { useTask, type Task } from "./use-task"

export function ProductTaskDialog({ task }: { task: Task }): ReactNode {
  const { close } = useTask()
  const navigate = useNavigate()
  const onProductPage = useMatch("/products/:handle")
  const closing = useRef(false)

  // Closing goes back in history, so a double tap would leave the page too.
  function onClose(outcome?: "unlisted"): void {
    if (closing.current) return
    closing.current = true
    if (outcome && onProductPage) void navigate("/staff/products", { replace: true })
    else close()
  }

  return task.kind === "delete" ? (
    <DeleteProductDialog id={task.subject} onClose={onClose} />
  ) : (
    <Editor task={task} onClose={onClose} />
  )
}

const DENIED = { title: "Access Denied", description: "Only administrators can delete products" }
const FAILED = {
  title: "Delete Failed",
  description: "Failed to delete product. Please try again.",
}

interface DeleteProductDialogProps {
  id: string
  onClose: (outcome?: "unlisted") => void
}

function DeleteProductDialog({ id, onClose }: DeleteProductDialogProps): ReactNode {
  const query = useSavedProduct(id)
  const product = query.data
  const remove = useProductChange({
    subject: id,
    send: (api) => api("DELETE /admin/products/{id}", { params: { id } }),
    onError(error) {
      const status = statusOf(error)
      if (status === 401 || status === 403) return showToast({ tone: "error", ...DENIED })
      // The shop's own reason says what to do first, where trying again would not help.
      showToast({ tone: "error", ...FAILED, ...(status === 400 && { description: error.message }) })
    },
    onSuccess() {
      discardProductDraft(id)
      showToast({ title: "Product deleted", description: product?.title })
    },
    onDone: () => onClose("unlisted"),
  })

  return (
    <Dialog title="Delete this product?" onClose={() => onClose()}>
      {product ? (
        <Form
          variant="danger"
          action="Delete Product"
          busyLabel="Deleting..."
          busy={remove.busy || remove.done}
          onSubmit={() => remove.start()}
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
            You can restore it for {BIN_DAYS} days, from the Bin at the end of Products. Past orders
            keep their lines. To take it off sale for a while, hide it instead.
          </p>
        </Form>
      ) : (
        <ProductLoading query={query} />
      )}
    </Dialog>
  )
}
