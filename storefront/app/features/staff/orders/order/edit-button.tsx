import { Pencil } from "lucide-react"
import type { ReactNode } from "react"
import { Button } from "~/ui/button"
import type { PartProps } from "../tasks/open-task"

/** Stands in the corner of a `relative` panel, until the order is dispatched. */
export function EditButton({
  order,
  onTask,
  what,
}: PartProps & { what: "items" | "customer" }): ReactNode {
  if (order.status !== "new" && order.status !== "confirmed") return null
  return (
    <Button
      variant="ghost"
      size="compact"
      aria-label={`Edit ${what}`}
      className="absolute end-2 top-2 md:end-4 md:top-4"
      onClick={() => onTask(`edit ${what}`)}
    >
      <Pencil className="size-4" />
      Edit
    </Button>
  )
}
