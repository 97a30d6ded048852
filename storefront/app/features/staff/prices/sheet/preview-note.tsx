import type { PriceSheet } from "#contract/price-sheet"
import { RefreshCw } from "lucide-react"
import type { ReactNode } from "react"
import { Button } from "~/ui/button"
import { showToast } from "~/ui/toast"
import { useSheetWrite } from "./use-sheet-write"

export function PreviewNote({ sheet }: { sheet: PriceSheet }): ReactNode {
  const { mutate, isPending } = useSheetWrite(sheet, "revise", () =>
    showToast({ title: "Compared with the shop’s latest prices" }),
  )
  return (
    <div className="-mb-3 flex items-center justify-between gap-2">
      <p className="text-sm text-muted">A preview, not applied yet.</p>
      <Button
        variant="ghost"
        size="compact"
        className="-me-2 shrink-0"
        aria-disabled={isPending || undefined}
        onClick={() => isPending || mutate({})}
      >
        <RefreshCw className="size-4" />
        Refresh
      </Button>
    </div>
  )
}
