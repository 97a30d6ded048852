import type { ReactNode } from "react"
import { StaffGate, staffHead } from "~/staff/gate"
import { ReviewList } from "~/staff/reviews/reviews"
import { Container, PageHeading } from "~/ui/page"

export const meta = staffHead("Reviews")

export default function StaffReviews(): ReactNode {
  return (
    <Container width="narrow">
      <PageHeading
        title="Reviews"
        description="Answer a complaint. Hide only abuse, or a private detail."
      />
      <StaffGate task="answer reviews">
        <ReviewList />
      </StaffGate>
    </Container>
  )
}
