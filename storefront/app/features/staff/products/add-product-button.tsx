import { Plus } from "lucide-react"
import type { ReactNode } from "react"
import type { Scope } from "~/features/catalog/catalog-query"
import { useTask } from "./use-task"

export function AddProductButton({ scope = {} }: { scope?: Scope }): ReactNode {
  const { open } = useTask()
  const known = [scope.category?.[0], scope.brand?.[0], scope.condition && "used"]
  return (
    <button
      type="button"
      aria-label="Add Product"
      onClick={() => open("add", known.join().replace(/,+$/, ""))}
      className="fixed start-4 bottom-4 z-20 grid size-14 animate-fade-in place-items-center rounded-full bg-accent text-white shadow-floating transition-colors hover:bg-accent-strong md:start-8 md:bottom-8"
    >
      <Plus className="size-7" />
    </button>
  )
}
