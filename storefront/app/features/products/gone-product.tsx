import { PackageX } from "lucide-react"
import type { ReactNode } from "react"
import { t } from "#contract/language"
import type { Suggestion } from "#contract/suggestions"
import { SuggestionRow } from "~/entities/product/suggestion-row"
import { ButtonLink } from "~/ui/button"
import { EmptyState } from "~/ui/empty-state"
import { Container } from "~/ui/page"

/** Where an old link from a chat leads. */
export function GoneProduct({ others }: { others: Suggestion[] }): ReactNode {
  return (
    <Container width="medium">
      <EmptyState
        icon={PackageX}
        heading="h1"
        title={t("This product is no longer listed")}
        description={t("There may be something like it.")}
      >
        <ButtonLink to="/">{t("Browse All Products")}</ButtonLink>
      </EmptyState>
      <SuggestionRow title={t("In stock now")} heading="h2" suggestions={others} />
    </Container>
  )
}
