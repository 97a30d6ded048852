import { clsx } from "clsx"
import type { ReactNode } from "react"
import { THUMB_BAR } from "~/staff/styles"

interface DeskLayoutProps {
  heading: ReactNode
  /** Under the thumb on a phone. On a wide screen beside the heading, where no toast covers them. */
  actions: ReactNode
  children: ReactNode
}

const BESIDE_HEADING = "md:static md:col-start-2 md:row-start-1 md:m-0 md:border-0 md:px-0 md:py-5"

export function DeskLayout({ heading, actions, children }: DeskLayoutProps): ReactNode {
  return (
    <div className="items-end gap-x-8 md:grid md:grid-cols-[minmax(0,1fr)_22rem] xl:grid-cols-[minmax(0,1fr)_26rem]">
      <div>{heading}</div>
      <div className="col-span-2">{children}</div>
      <div className={clsx(THUMB_BAR, BESIDE_HEADING, "empty:hidden")}>{actions}</div>
    </div>
  )
}
