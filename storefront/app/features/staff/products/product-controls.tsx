import type { Product } from "#contract/product"
import { clsx } from "clsx"
import { Pencil, Tag, Trash2 } from "lucide-react"
import type { ReactNode } from "react"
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
