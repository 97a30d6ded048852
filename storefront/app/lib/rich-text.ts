import { createElement, Fragment, type ReactNode } from "react"
import { t } from "#contract/language"

/** As `t`, for a message that has elements in it. */
export function rich(message: string, values: Record<string, ReactNode>): ReactNode {
  const parts = t(message).split(/\{(\w+)\}/)
  return createElement(
    Fragment,
    null,
    ...parts.map((part, place) => (place % 2 ? values[part] : part)),
  )
}
