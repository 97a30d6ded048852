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
    <div className={back ? "pt-2 pb-5 md:pt-5" : "pt-6 pb-5 md:pt-10"}>
      {back && <BackLink {...back} />}
      <h1 className="text-2xl font-semibold tracking-tight md:text-4xl">
        <bdi>{title}</bdi>
      </h1>
      {description && <p className="mt-1.5 text-muted md:mt-2">{description}</p>}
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
