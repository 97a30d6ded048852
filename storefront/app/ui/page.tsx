import { clsx } from "clsx"
import { ChevronLeft } from "lucide-react"
import type { ComponentProps, ReactNode } from "react"
import { Link } from "react-router"

const WIDTHS = { full: "max-w-page", medium: "max-w-6xl", narrow: "max-w-2xl" }

interface ContainerProps extends ComponentProps<"div"> {
  width?: keyof typeof WIDTHS
}

/** Centres its content and keeps it off the screen's edges. */
export function Container({ width = "full", className, ...props }: ContainerProps): ReactNode {
  return (
    <div className={clsx("mx-auto w-full px-4 md:px-8", WIDTHS[width], className)} {...props} />
  )
}

interface PageHeadingProps {
  title: string
  description?: ReactNode
  back?: { to: string; label: string }
}

export function PageHeading({ title, description, back }: PageHeadingProps): ReactNode {
  return (
    <div className={back ? "pb-3 md:py-5" : "pt-4 pb-3 md:pt-8 md:pb-5"}>
      {back && (
        <div className="-mb-2 md:mb-0">
          <BackLink {...back} />
        </div>
      )}
      <h1 className="text-xl font-semibold tracking-tight md:text-3xl">
        <bdi>{title}</bdi>
      </h1>
      {description && <p className="mt-1 text-muted max-md:text-sm md:mt-2">{description}</p>}
    </div>
  )
}

export function BackLink({ to, label }: { to: string; label: string }): ReactNode {
  return (
    <Link
      to={to}
      prefetch="intent"
      className="-ms-1 inline-flex min-h-11 items-center gap-0.5 text-sm font-medium text-accent hover:underline"
    >
      <ChevronLeft className="size-4 shrink-0 rtl:mirror" />
      <bdi>{label}</bdi>
    </Link>
  )
}
