import { useIsMutating } from "@tanstack/react-query"
import { History, TriangleAlert } from "lucide-react"
import { useEffect, useEffectEvent, useId, useRef, type ReactNode, type SubmitEvent } from "react"
import { useAccount, useOpenLogin } from "~/entities/session/account"
import { takeFocus } from "~/lib/browser"
import { SteepDialog } from "~/staff/steep-change"
import { UPLOAD_KEY } from "~/staff/uploads"
import { Button } from "~/ui/button"
import { Dialog } from "~/ui/dialog"
import { Notice } from "~/ui/notice"
import { showToast } from "~/ui/toast"
import { titleError } from "./draft/errors"
import { useProductEditor, wordingOf, type EditorState, type ProductEditor } from "./editor-state"
import { ProductLoading } from "./queries"
import { Sections } from "./sections"
import { useSave, type Saver } from "./use-save"
import type { Task } from "./use-task"

interface EditorProps {
  task: Task
  onClose: (outcome?: "unlisted") => void
}

/** Every product dialog. Leaving it loses nothing, so it never has to ask. */
export function Editor({ task, onClose }: EditorProps): ReactNode {
  const editor = useProductEditor(task)
  const { state, typed } = editor
  const saver = useSave(editor, ({ hidden }) => onClose(hidden ? "unlisted" : undefined))
  const uploading = useIsMutating({ mutationKey: UPLOAD_KEY }) > 0
  const form = useRef<HTMLFormElement>(null)
  const formId = useId()

  useEffect(() => {
    if (saver.refusals) takeFocus(form.current?.querySelector("[aria-invalid=true]") ?? null)
  }, [saver.refusals])

  const tellOfDraft = useEffectEvent(() => {
    if (!typed || saver.busy || saver.done) return
    showToast({ title: "Not saved yet", description: "What you typed is kept for next time." })
  })
  useEffect(() => () => tellOfDraft(), [])

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    if (!uploading) saver.save()
  }

  if (saver.done) return null
  return (
    <Dialog
      title={state ? wordingOf(state).title : "Product"}
      guarded={Boolean(typed)}
      onClose={() => onClose()}
      footer={state && <SaveBar form={formId} state={state} saver={saver} uploading={uploading} />}
    >
      {state ? (
        <form ref={form} id={formId} noValidate onSubmit={submit}>
          <fieldset disabled={saver.busy} className="grid min-w-0 grid-cols-1 gap-5 pt-1">
            <DraftNotices editor={editor} />
            <Sections editor={editor} state={state} saver={saver} />
          </fieldset>
        </form>
      ) : (
        <ProductLoading query={editor.query} />
      )}
      {saver.steep && <SteepDialog {...saver.steep} />}
    </Dialog>
  )
}

interface SaveBarProps {
  /** The form's id. */
  form: string
  state: EditorState
  saver: Saver
  uploading: boolean
}

function SaveBar({ form, state, saver, uploading }: SaveBarProps): ReactNode {
  const signedOut = useAccount().account === null
  const openLogin = useOpenLogin()
  const { action, busyLabel } = wordingOf(state)
  const problem = signedOut ? "Your session has ended. What you typed is kept." : saver.error

  return (
    <>
      {problem && (
        <p role="alert" className="mb-2 text-center text-sm font-medium text-danger">
          {problem}
        </p>
      )}
      {signedOut ? (
        <Button size="large" className="w-full" onClick={() => openLogin({ name: "login" })}>
          Sign In to Save
        </Button>
      ) : (
        <Button
          type="submit"
          form={form}
          size="large"
          className="w-full"
          disabled={state.layout === "full" && Boolean(titleError(state.draft.title))}
          // A disabled button would drop the focus.
          aria-disabled={saver.busy || uploading || undefined}
        >
          {uploading ? "Uploading..." : saver.busy ? busyLabel : action}
        </Button>
      )}
    </>
  )
}

function DraftNotices({ editor: { state, typed, discard } }: { editor: ProductEditor }): ReactNode {
  if (state?.changes) {
    return (
      <Notice
        ref={takeFocus}
        tabIndex={-1}
        role="alert"
        tone="warning"
        icon={TriangleAlert}
        title="Not saved: this product changed while you were editing"
        className="outline-none"
      >
        <ul className="list-disc space-y-1 ps-4">
          {state.changes.map((change, index) => (
            <li key={index}>{change}</li>
          ))}
        </ul>
        <p>The form now has those changes, with yours laid over them. Check it and save again.</p>
        <Button variant="outline" onClick={discard}>
          Discard Mine
        </Button>
      </Notice>
    )
  }
  if (typed !== "earlier") return null
  return (
    <p className="flex items-center gap-2 rounded-md bg-accent-soft ps-3 pe-1 text-sm">
      <History className="size-4 shrink-0 text-accent-strong" />
      <span className="grow">Your unsaved draft is back.</span>
      <Button variant="ghost" size="compact" onClick={discard}>
        Discard
      </Button>
    </p>
  )
}
