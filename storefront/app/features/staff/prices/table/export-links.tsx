import type { SheetFormat } from "#contract/price-sheet"
import { Download } from "lucide-react"
import type { ReactNode } from "react"
import { buttonClass } from "~/ui/button"
import { SHEETS_API } from "../addresses"

const FORMAT_NAMES: Record<SheetFormat, string> = { xlsx: "Excel", csv: "CSV" }

export function ExportLinks(): ReactNode {
  return (
    <div className="-me-2 flex">
      {Object.entries(FORMAT_NAMES).map(([format, name]) => (
        <a
          key={format}
          href={`${SHEETS_API}/export?format=${format}`}
          download
          aria-label={`Export as ${name}`}
          className={buttonClass({ variant: "ghost", size: "compact" })}
        >
          <Download className="size-4" />
          {name}
        </a>
      ))}
    </div>
  )
}
