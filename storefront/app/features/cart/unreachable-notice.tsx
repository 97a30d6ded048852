import { WifiOff } from "lucide-react"
import type { ReactNode } from "react"
import { Button } from "~/ui/button"
import { Notice } from "~/ui/notice"

export function UnreachableNotice({ onRetry }: { onRetry: () => void }): ReactNode {
  return (
    <Notice
      role="status"
      tone="warning"
      icon={WifiOff}
      title="We can’t reach the shop just now"
      className="mb-4"
    >
      <p>You can still send your order. The shop will confirm prices and stock in the chat.</p>
      <Button variant="outline" onClick={onRetry}>
        Try Again
      </Button>
    </Notice>
  )
}
