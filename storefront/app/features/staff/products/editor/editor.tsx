import { useIsMutating } from "@tanstack/react-query"
import { useEffect, useEffectEvent, useId, useRef, type ReactNode, type SubmitEvent } from "react"
import { takeFocus } from "~/lib/take-focus"
import { Sheet } from "~/ui/sheet"
import { showToast } from "~/ui/toast"
import { UPLOAD_KEY } from "../../pictures/use-picture-uploads"
import { SteepDialog } from "../../steep-change"
import { ProductAwaited } from "../product-awaited"
import type { Task } from "../use-task"
import { SaveBar } from "./save-bar"
import { Sections } from "./sections"
import { useSave } from "./use-save"
import { useWork } from "./use-work"
import { wordingOf } from "./wording"
import { WorkNotices } from "./work-notices"

interface EditorProps {
  task: Task
  onClose: (outcome?: "unlisted") => void
}

/** Every product dialog. Leaving it loses nothing, so it never has to ask. */
export function Editor({ task, onClose }: EditorProps): ReactNode {
  const bench = useWork(task)
  const { work, typed } = bench
  const saver = useSave(bench, ({ hidden }) => onClose(hidden ? "unlisted" : undefined))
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
    <Sheet
      title={work ? wordingOf(work).title : "Product"}
      guarded={Boolean(typed)}
      onClose={() => onClose()}
      footer={work && <SaveBar form={formId} work={work} saver={saver} uploading={uploading} />}
    >
      {work ? (
        <form ref={form} id={formId} noValidate onSubmit={submit}>
          <fieldset disabled={saver.busy} className="grid min-w-0 grid-cols-1 gap-5 pt-1">
            <WorkNotices bench={bench} />
            <Sections bench={bench} work={work} saver={saver} />
          </fieldset>
        </form>
      ) : (
        <ProductAwaited query={bench.query} />
      )}
      {saver.steep && <SteepDialog {...saver.steep} />}
    </Sheet>
  )
}
