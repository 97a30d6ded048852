import type { ReactNode } from "react"
import { Outlet } from "react-router"
import { ErrorPage } from "~/routes/layout/error-page"
import { MainContent } from "~/routes/layout/main-content"
import { StaffFrame } from "~/staff/frame"
import type { Route } from "./+types/staff"

export default function Staff(): ReactNode {
  return (
    <Frame>
      <Outlet />
    </Frame>
  )
}

export function ErrorBoundary({ error }: Route.ErrorBoundaryProps): ReactNode {
  return (
    <Frame>
      <ErrorPage error={error} />
    </Frame>
  )
}

function Frame({ children }: { children: ReactNode }): ReactNode {
  return (
    <StaffFrame>
      <MainContent>{children}</MainContent>
    </StaffFrame>
  )
}
