import { Compass, TriangleAlert } from "lucide-react"
import type { ReactNode } from "react"
import { isRouteErrorResponse } from "react-router"
import { localePath, t } from "#contract/language"
import { Button, buttonClass } from "~/ui/button"
import { EmptyState } from "~/ui/empty-state"
import { Container } from "~/ui/page"

export function describeError(error: unknown): string {
  if (isRouteErrorResponse(error)) return `${error.status} ${t(error.statusText)}`
  return error instanceof Error ? error.message : t("An unexpected error occurred")
}

/** Both ways out load the page afresh, since the script itself may be what failed. */
export function ErrorPage({ error }: { error: unknown }): ReactNode {
  const missing = isRouteErrorResponse(error) && error.status === 404
  const description = (
    <>
      <span className="mb-1 block font-medium text-ink">{describeError(error)}</span>
      {missing
        ? t("This page doesn't exist, or what it showed is no longer listed.")
        : t("The page couldn't be loaded. Check your connection and try again. Your cart is safe.")}
    </>
  )
  return (
    <Container>
      <EmptyState
        icon={missing ? Compass : TriangleAlert}
        heading="h1"
        title={missing ? t("Page not found") : t("Unexpected Application Error!")}
        description={description}
      >
        {!missing && <Button onClick={() => location.reload()}>{t("Try Again")}</Button>}
        <a
          href={localePath("/")}
          className={buttonClass({ variant: missing ? "primary" : "outline" })}
        >
          {t("Back to Home")}
        </a>
      </EmptyState>
    </Container>
  )
}
