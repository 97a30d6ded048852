import { useRef, type ReactNode } from "react"
import { useMatch, useNavigate } from "react-router"
import { DeleteSheet } from "./delete-sheet"
import { Editor } from "./editor/editor"
import { useTask, type Task } from "./use-task"

export function TaskDialog({ task }: { task: Task }): ReactNode {
  const { close } = useTask()
  const navigate = useNavigate()
  const onProductPage = useMatch("/products/:handle")
  const closing = useRef(false)

  // Closing goes back in history, so a double tap would leave the page too.
  function onClose(outcome?: "unlisted"): void {
    if (closing.current) return
    closing.current = true
    if (outcome && onProductPage) void navigate("/staff/products", { replace: true })
    else close()
  }

  return task.kind === "delete" ? (
    <DeleteSheet id={task.subject} onClose={onClose} />
  ) : (
    <Editor task={task} onClose={onClose} />
  )
}
