import type { ReactNode } from "react"
import { CopyButton } from "~/features/orders/copy-button"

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
