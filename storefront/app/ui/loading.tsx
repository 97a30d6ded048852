import { TriangleAlert, WifiOff } from "lucide-react"
import type { ReactNode } from "react"
import { t } from "#contract/language"
import { useOnline } from "~/lib/browser"
import { Button } from "./button"
import { Notice } from "./notice"

export function LoadingRows({ label }: { label: string }): ReactNode {
  return (
    <div role="status" className="space-y-3">
      <p className="text-sm text-muted">{label}</p>
      <div className="h-16 animate-pulse rounded-md bg-surface" />
      <div className="h-16 animate-pulse rounded-md bg-surface" />
    </div>
  )
}

interface RetryNoticeProps {
  title: string
  description?: string
  onRetry: () => unknown
}

/** Stands in for something that failed to load. */
export function RetryNotice({ title, description, onRetry }: RetryNoticeProps): ReactNode {
  const online = useOnline()
  return (
    <Notice role="alert" tone="warning" icon={online ? TriangleAlert : WifiOff} title={title}>
      {description && <p>{description}</p>}
      {!online && <p>{t("You are offline. It will load when you are back.")}</p>}
      <Button variant="outline" onClick={onRetry}>
        {t("Try Again")}
      </Button>
    </Notice>
  )
}
