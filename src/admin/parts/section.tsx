import { Container, Heading, Text } from "@medusajs/ui"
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
