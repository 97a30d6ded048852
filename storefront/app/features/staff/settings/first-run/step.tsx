import { ChevronRight, Circle, CircleCheck } from "lucide-react"
import type { ReactNode } from "react"
import { Link } from "react-router"

const ROW = "flex min-h-11 w-full items-center gap-3 rounded-md text-start text-sm"

interface StepProps {
  title: string
  done: boolean
  /** A page or an action. Absent for somebody who may not take the step. */
  take?: string | (() => void)
}

export function Step({ title, done, take }: StepProps): ReactNode {
  if (done) {
    return (
      <p className={`${ROW} text-muted`}>
        <CircleCheck role="img" aria-label="Done" className="size-5 shrink-0 text-success" />
        {title}
      </p>
    )
  }
  const face = (
    <>
      <Circle className="size-5 shrink-0 text-line-strong" />
      <span className="grow font-medium">{title}</span>
      {take ? (
        <ChevronRight className="size-4 shrink-0 text-accent rtl:mirror" />
      ) : (
        <span className="shrink-0 text-xs text-muted">Ask an owner</span>
      )}
    </>
  )
  if (!take) return <p className={ROW}>{face}</p>
  return typeof take === "string" ? (
    <Link to={take} className={ROW}>
      {face}
    </Link>
  ) : (
    <button type="button" className={ROW} onClick={take}>
      {face}
    </button>
  )
}
