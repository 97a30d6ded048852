import type { PriceSheet } from "#contract/price-sheet"
import { useQueryClient } from "@tanstack/react-query"
import { useEffect, type ReactNode } from "react"
import { refreshShop } from "../../refresh-shop"
import { SheetRows } from "../rows/sheet-rows"
import { SheetTerms } from "../terms/sheet-terms"
import { PRICES_KEY } from "../use-prices"
import { sheetName } from "../words"
import { Outcome } from "./outcome"
import { PreviewNote } from "./preview-note"
import { Progress } from "./progress"
import { Questions } from "./questions"
import { SheetActions } from "./sheet-actions"
import { useTicks } from "./use-ticks"

export function SheetView({ sheet }: { sheet: PriceSheet }): ReactNode {
  const { status, task } = sheet
  const ended = status !== "preview" && status !== "running"
  const ticks = useTicks(sheet)
  const client = useQueryClient()
  useEffect(() => {
    if (!ended) return
    void refreshShop(client)
    // An edit starts from what the table shows, so it must not show the prices from before.
    client.removeQueries({ queryKey: [PRICES_KEY] })
  }, [client, ended, status, task])

  return (
    <div>
      <h1 className="line-clamp-2 text-2xl font-semibold tracking-tight md:text-4xl/tight">
        <bdi>{sheetName(sheet)}</bdi>
      </h1>
      {status === "preview" && <PreviewNote sheet={sheet} />}
      <div className="mt-4 mb-2 space-y-3">
        {status === "preview" && <Questions sheet={sheet} />}
        {status === "preview" && <SheetTerms sheet={sheet} />}
        {status === "running" && <Progress sheet={sheet} />}
        {ended && <Outcome key={status} sheet={sheet} />}
      </div>
      <SheetRows sheet={sheet} ticks={ticks} />
      <SheetActions sheet={sheet} ticked={ticks.rows} />
    </div>
  )
}
