import { CircleCheck, LoaderCircle } from "lucide-react"
import type { ReactNode } from "react"
import { Link } from "react-router"
import { orderPath } from "~/features/orders/chat-order"
import { Notice } from "~/ui/notice"
import { orderToken } from "./progress"
import type { DraftProgress } from "./use-progress"

export function RecordingStatus({ checkout }: { checkout: DraftProgress }): ReactNode {
  const { recorded, unanswered } = checkout
  return (
    <div role="status">
      {unanswered === "waiting" && (
        <p className="flex gap-3 rounded-md bg-surface p-4 text-sm font-medium">
          <LoaderCircle className="size-5 animate-spin" />
          Recording your order...
        </p>
      )}
      {recorded && (
        <Notice
          tone="success"
          icon={CircleCheck}
          title={`Order #${recorded.number} is ready to send`}
        >
          <Link
            to={orderPath(orderToken(recorded))}
            className="break-all underline underline-offset-4"
          >
            {recorded.url}
          </Link>
        </Notice>
      )}
    </div>
  )
}
