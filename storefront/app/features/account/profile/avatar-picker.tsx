import { ACCOUNT_MESSAGES, type Account } from "#contract/account"
import { MAX_AVATAR_BYTES } from "#contract/limits"
import type { FetchArgs } from "@medusajs/js-sdk"
import { useRef, type ChangeEvent, type ReactNode } from "react"
import { Avatar } from "~/ui/avatar"
import { Button } from "~/ui/button"
import { showToast } from "~/ui/toast"
import { useAccountChange } from "./use-account-change"

const PATH = "/store/account/avatar"
const UPLOAD_FAILURE = "Error uploading avatar"

export function AvatarPicker({ account }: { account: Account }): ReactNode {
  const chooser = useRef<HTMLInputElement>(null)
  const upload = useAccountChange({
    path: PATH,
    request: uploadRequest,
    success: "Avatar updated",
    failure: UPLOAD_FAILURE,
  })
  const remove = useAccountChange({
    path: PATH,
    request: () => ({ method: "DELETE" }),
    success: "Avatar removed",
    failure: "Error removing avatar",
  })
  const busy = upload.isPending || remove.isPending

  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0]
    // Otherwise the same file, chosen again after a failure, would be no change.
    target.value = ""
    if (!file) return
    const description = refusalOf(file)
    if (description) showToast({ tone: "error", title: UPLOAD_FAILURE, description })
    else upload.mutate(file)
  }

  return (
    <div className="mb-4 flex items-center gap-4">
      <Avatar name={account.full_name || account.email} src={account.avatar_url} size="large" />
      <div>
        <input ref={chooser} hidden type="file" accept="image/*" onChange={choose} />
        <div className="flex flex-wrap gap-1">
          <Button variant="outline" disabled={busy} onClick={() => chooser.current?.click()}>
            {upload.isPending ? "Uploading..." : "Upload"}
            <span className="sr-only"> avatar</span>
          </Button>
          {account.avatar_url && !upload.isPending && (
            <Button variant="ghost" size="compact" disabled={busy} onClick={() => remove.mutate()}>
              Remove<span className="sr-only"> avatar</span>
            </Button>
          )}
        </div>
        <p className="mt-1.5 text-xs text-muted">A picture under 5MB.</p>
      </div>
    </div>
  )
}

/** Saves a doomed upload. The shop judges by content, so a file of no known type is left to it. */
function refusalOf({ type, size }: File): string | undefined {
  if (type && !type.startsWith("image/")) return ACCOUNT_MESSAGES.avatarNotAnImage
  return size >= MAX_AVATAR_BYTES ? ACCOUNT_MESSAGES.avatarTooLarge : undefined
}

function uploadRequest(file: File): FetchArgs {
  const body = new FormData()
  body.append("file", file)
  // The browser writes the type, with its boundary. On mobile data, no deadline is long enough.
  return { method: "POST", body, headers: { "content-type": null }, signal: null }
}
