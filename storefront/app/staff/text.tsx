import { clsx } from "clsx"
import type { ReactNode } from "react"
import type { WithActor } from "#contract/desk"
import { formatShopTime } from "#contract/time"
import { CopyButton } from "~/ui/copy-button"

export function ActorAndTime({ at, by }: WithActor): ReactNode {
  return (
    <p className="text-xs text-muted">
      <time dateTime={at}>{formatShopTime(at)}</time>
      {by && " · "}
      <bdi>{by}</bdi>
    </p>
  )
}

interface TextToCopyProps {
  text: string
  action: string
  /** Stands beside the button. */
  children?: ReactNode
}

export function TextToCopy({ text, action, children }: TextToCopyProps): ReactNode {
  return (
    <div className="rounded-md bg-surface p-3 text-sm">
      <p className="whitespace-pre-line select-all [unicode-bidi:plaintext]">{text}</p>
      <div className="mt-3 flex flex-wrap justify-between gap-2">
        <CopyButton text={text}>{action}</CopyButton>
        {children}
      </div>
    </div>
  )
}

/** `0300 1234567`, as it is read out. A foreign number keeps its country's code. */
export function localPhone(phone: string): string {
  return phone.replace(/^\+92(3\d\d)/, "0$1 ").replace(/^\+92/, "0")
}

/** Names at the start, and figures at the end. */
export function FigureList({
  figures,
}: {
  figures: [name: string, value: string, strong?: boolean][]
}): ReactNode {
  return (
    <dl className="mt-2 space-y-1 tabular-nums">
      {figures.map(([name, value, strong]) => (
        <div
          key={name}
          className={clsx(
            "flex items-baseline justify-between gap-3",
            strong && "pt-1 font-semibold",
          )}
        >
          <dt className={strong ? undefined : "text-muted"}>{name}</dt>
          <dd className={clsx("shrink-0", strong && "text-lg")}>{value}</dd>
        </div>
      ))}
    </dl>
  )
}
