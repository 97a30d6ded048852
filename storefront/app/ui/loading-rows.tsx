import type { ReactNode } from "react"

export function LoadingRows({ label }: { label: string }): ReactNode {
  return (
    <div role="status" className="space-y-3">
      <p className="text-sm text-muted">{label}</p>
      <div className="h-16 animate-pulse rounded-md bg-surface" />
      <div className="h-16 animate-pulse rounded-md bg-surface" />
    </div>
  )
}
