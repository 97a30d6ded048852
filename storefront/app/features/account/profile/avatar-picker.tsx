import type { Account } from "#contract/account"
import { AVATAR_PICTURE, refusalOf } from "#contract/pictures"
import type { FetchArgs } from "@medusajs/js-sdk"
import { useRef, useTransition, type ChangeEvent, type ReactNode } from "react"
import { shrinkPicture } from "~/lib/shrink-picture"
import { Avatar } from "~/ui/avatar"
import { Button } from "~/ui/button"
import { showToast } from "~/ui/toast"
import { useAccountChange } from "./use-account-change"

const PATH = "/store/account/avatar"
const UPLOAD_FAILURE = "Error uploading avatar"

/** Leaves enough pixels for the square that is cut from a long picture. */
const SENT_SIDE = 1024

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
  const [shrinking, startShrinking] = useTransition()
  const uploading = shrinking || upload.isPending
  const busy = uploading || remove.isPending

  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0]
    // Otherwise the same file, chosen again after a failure, would be no change.
    target.value = ""
    if (file) startShrinking(() => send(file))
  }

  async function send(chosen: File): Promise<void> {
    const file = await shrinkPicture(chosen, SENT_SIDE)
    const description = refusalOf(file, AVATAR_PICTURE)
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
            {uploading ? "Uploading..." : "Upload"}
            <span className="sr-only"> avatar</span>
          </Button>
          {account.avatar_url && !uploading && (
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

function uploadRequest(file: File): FetchArgs {
  const body = new FormData()
  body.append("file", file)
  // The browser writes the type, with its boundary. On mobile data, no deadline is long enough.
  return { method: "POST", body, headers: { "content-type": null }, signal: null }
}
