import type { ReactNode } from "react"

export function LoadingRows({ label }: { label: string }): ReactNode {
  return (
    <div role="status" className="space-y-3">
      <p className="text-muted text-sm">{label}</p>
      <div className="bg-surface h-16 animate-pulse rounded-md" />
      <div className="bg-surface h-16 animate-pulse rounded-md" />
    </div>
  )
}
