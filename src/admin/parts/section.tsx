import { ArrowUpRightOnBox } from "@medusajs/icons"
import { Button, Container, Heading, Text } from "@medusajs/ui"
import type { UseQueryResult } from "@tanstack/react-query"
import type { ReactNode } from "react"

interface SectionProps {
  title: string
  level?: "h1" | "h2"
  description?: string
  actions: ReactNode
  children?: ReactNode
}

/** A card like those of Medusa's own pages. */
export function Section(props: SectionProps): ReactNode {
  const { title, level = "h2", description, actions, children } = props
  return (
    <Container className="divide-y p-0">
      <div className="flex flex-wrap items-center justify-between gap-3 px-6 py-4">
        <div>
          <Heading level={level}>{title}</Heading>
          {description && (
            <Text size="small" className="text-ui-fg-subtle">
              {description}
            </Text>
          )}
        </div>
        <div className="flex flex-wrap gap-2">{actions}</div>
      </div>
      {children}
    </Container>
  )
}

/** Stands in for what has not loaded. */
export function Pending({ query }: { query: UseQueryResult }): ReactNode {
  if (query.data) return null
  return (
    <div role="status" className="flex items-center justify-between gap-3 px-6 py-4">
      <Text size="small" className="text-ui-fg-subtle">
        {query.error ? `Could not load this: ${query.error.message}` : "Loading..."}
      </Text>
      {query.error && (
        <Button size="small" variant="secondary" onClick={() => void query.refetch()}>
          Try Again
        </Button>
      )}
    </div>
  )
}

/** Leads out of the dashboard, so it is no link of its router's. */
export function ShopLink({ href, children }: { href: string; children: string }): ReactNode {
  return (
    <Button asChild size="small" variant="secondary">
      <a href={href}>
        {children}
        <ArrowUpRightOnBox aria-hidden />
      </a>
    </Button>
  )
}
