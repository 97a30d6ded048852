import { useQueryClient } from "@tanstack/react-query"
import { clsx } from "clsx"
import { Pencil, Plus, Tag, Trash2 } from "lucide-react"
import { useEffect, type ReactNode } from "react"
import { useLocation } from "react-router"
import type { Product } from "#contract/product"
import type { Scope } from "~/entities/product/queries"
import { useAccount } from "~/entities/session/account"
import { useLazyModule } from "~/lib/use-lazy-module"
import { refreshShop } from "~/staff/queries"
import { useTask } from "./use-task"

const CONTROLS = [
  { kind: "price", label: "Price and stock of", icon: Tag },
  { kind: "edit", label: "Edit", icon: Pencil },
  { kind: "delete", label: "Delete", icon: Trash2 },
] as const

interface ControlsProps {
  product: Pick<Product, "id" | "title">
}

/** Small to the eye, so that they hide little of a picture, and full-sized to the thumb. */
export function ProductControls(props: ControlsProps & { className: string }): ReactNode {
  const { product, className } = props
  const { open } = useTask()
  return (
    <div className={clsx("flex", className)}>
      {CONTROLS.map(({ kind, label, icon: Icon }) => (
        <button
          key={kind}
          type="button"
          aria-label={`${label} ${product.title}`}
          title={`${label} ${product.title}`}
          onClick={() => open(kind, product.id)}
          className={clsx(
            "grid size-11 place-items-center rounded-full -outline-offset-4",
            kind === "delete" ? "text-muted hover:text-danger" : "hover:text-accent",
          )}
        >
          <Icon className="size-8 overflow-visible rounded-full bg-white p-2 shadow-raised" />
        </button>
      ))}
    </div>
  )
}

export function CardControls({ product }: ControlsProps): ReactNode {
  return <ProductControls product={product} className="absolute end-0 top-0 z-1 flex-col" />
}

export function DetailControls({ product }: ControlsProps): ReactNode {
  return <ProductControls product={product} className="absolute start-1 top-1 z-1" />
}

export function AddProductButton({ scope = {} }: { scope?: Scope }): ReactNode {
  const { open } = useTask()
  const known = [scope.category?.[0], scope.brand?.[0], scope.condition && "used"]
  return (
    <button
      type="button"
      aria-label="Add Product"
      onClick={() => open("add", known.join().replace(/,+$/, ""))}
      className="fixed start-4 bottom-[var(--tabs,0px)] z-20 mb-4 grid size-14 animate-fade-in place-items-center rounded-full bg-accent text-white shadow-floating transition-colors hover:bg-accent-strong md:start-8 md:mb-8 lg:[.at-work_&]:start-68"
    >
      <Plus className="size-7" />
    </button>
  )
}

const loadDialog = (): Promise<typeof import("./task-dialog")> => import("./task-dialog")

/** Shows the dialog that the address names. */
export function ProductDialogs(): ReactNode {
  const { task } = useTask()
  const { account } = useAccount()
  const dialog = useLazyModule(loadDialog, Boolean(task))
  useFreshPages()
  if (!task || !dialog || account?.role === "customer") return null
  return <dialog.ProductTaskDialog key={`${task.kind} ${task.subject}`} task={task} />
}

/** A page that is opened right after a save may have come from the cache of before it. */
function useFreshPages(): void {
  const client = useQueryClient()
  const { pathname } = useLocation()
  useEffect(() => {
    const saved = client.getMutationCache().find({ mutationKey: ["product-change"], exact: false })
    if (saved) void refreshShop(client)
  }, [client, pathname])
}
