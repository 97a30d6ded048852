import { LoaderCircle, WifiOff } from "lucide-react"
import type { ReactNode } from "react"
import { useNavigation } from "react-router"
import { useDebounced } from "~/lib/use-debounced"
import { useOnline } from "~/lib/use-online"

/** A page that comes sooner than this needs no message. */
const PATIENCE_MS = 200

export function ConnectionStatus(): ReactNode {
  const online = useOnline()
  const loading = useNavigation().state !== "idle"
  const slow = useDebounced(loading, PATIENCE_MS) && loading
  return (
    <div
      role="status"
      className="pointer-events-none fixed inset-x-0 top-20 z-50 flex justify-center px-4"
    >
      {(slow || !online) && (
        <p className="flex animate-fade-in items-center gap-2 rounded-full bg-ink px-4 py-2 text-sm font-medium text-white shadow-floating">
          {online ? (
            <LoaderCircle className="size-4 animate-spin" />
          ) : (
            <WifiOff className="size-4" />
          )}
          {online ? "Loading..." : "You're offline"}
        </p>
      )}
    </div>
  )
}
