import type { SoldLine } from "#contract/order"
import type { ReactNode } from "react"
import { LineSummary } from "./line-summary"

interface SoldLinesProps<Line> {
  lines: Line[]
  more?: (line: Line) => ReactNode
}

export function SoldLines<Line extends SoldLine>({ lines, more }: SoldLinesProps<Line>): ReactNode {
  return (
    <ul className="space-y-4">
      {lines.map((line, index) => (
        <li key={index} className="break-inside-avoid">
          <LineSummary line={line}>
            {line.imeis.map((imei) => (
              <p key={imei} className="mt-0.5 text-xs tabular-nums">
                <span className="text-muted">IMEI</span> {imei}
                {line.returned_imeis.includes(imei) && (
                  <span className="text-muted">, returned</span>
                )}
              </p>
            ))}
            {line.returned > 0 && (
              <p className="mt-1 font-medium text-warning">
                {line.returned === line.quantity ? "Returned" : `${line.returned} returned`}
              </p>
            )}
            {more?.(line)}
          </LineSummary>
        </li>
      ))}
    </ul>
  )
}
