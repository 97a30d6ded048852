import { ChevronLeft } from "lucide-react"
import type { ReactNode } from "react"
import { Link } from "react-router"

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
