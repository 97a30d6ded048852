import type { Place, Unread, UsedLine } from "#contract/price-sheet"
import type { ReactNode } from "react"

export function describePlace({ tab, line, column }: Place): string {
  const parts = [tab && `Tab ${tab}`, line && `Line ${line}`, column && `Column ${column}`]
  return parts.filter(Boolean).join(" · ")
}

/** A part of the file that is no row: what it was taken to mean, or why it was not used. */
export function OtherLine({ line }: { line: Unread | UsedLine }): ReactNode {
  const remark = "meaning" in line ? line.meaning : line.reason
  return (
    <li className="space-y-1 px-4 py-3 text-sm">
      <p dir="auto" className="font-medium wrap-anywhere">
        {line.text}
      </p>
      <p className="text-xs text-muted">
        <bdi>{describePlace(line)}</bdi>
      </p>
      {remark && <p>{remark}</p>}
    </li>
  )
}
