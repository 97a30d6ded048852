import { keepPreviousData, useQueryClient, type UseMutationResult } from "@tanstack/react-query"

import { useState, type ReactNode } from "react"
import { Navigate, useSearchParams } from "react-router"
import { DEFAULT_PAGE_SIZE } from "#contract/limits"
import { type ReviewEdit, type StaffReview } from "#contract/reviews"
import { reviewEditSchema } from "#contract/schemas/reviews"
import { ReviewText } from "~/entities/product/review"
import { useSessionMutation } from "~/entities/session/api"
import { useSchemaForm, type IssueDisplay } from "~/lib/form"
import { lastPage, pageIn, pagingOf } from "~/lib/paging"
import { deskOrderPath, staffListAddress } from "~/staff/addresses"
import { LoadStatus, refreshShop, useStaffQuery } from "~/staff/queries"
import { Button, ButtonLink } from "~/ui/button"

import { Field, FormDialog } from "~/ui/form"
import { PageLinks } from "~/ui/page-links"
import { Tags } from "~/ui/tags"

const REVIEWS_KEY = "staff-reviews"

const addressOf = (page: number): string => staffListAddress("/staff/reviews", { page })

export function ReviewList(): ReactNode {
  const page = pageIn(useSearchParams()[0])
  const query = useStaffQuery<{ reviews: StaffReview[]; count: number }>({
    queryKey: [REVIEWS_KEY, page],
    read: (api) => api("GET /admin/reviews", { query: pagingOf(page, DEFAULT_PAGE_SIZE) }),
    placeholderData: keepPreviousData,
  })
  const { data } = query
  const last = lastPage(data?.count ?? 0, DEFAULT_PAGE_SIZE)
  if (data && page > last) return <Navigate replace to={addressOf(last)} />

  return (
    <>
      <LoadStatus of="the reviews" query={query} />
      {data?.count === 0 && (
        <p className="text-muted">
          No reviews yet. An order’s page asks for one once it is delivered.
        </p>
      )}
      <ul className="divide-y divide-line">
        {data?.reviews.map((review) => (
          <ReviewRow key={review.id} review={review} />
        ))}
      </ul>
      <PageLinks current={page} last={last} addressOf={addressOf} />
    </>
  )
}

function ReviewRow({ review }: { review: StaffReview }): ReactNode {
  const { product_title, order_id, hidden, answer } = review
  const [answering, setAnswering] = useState(false)
  const hiding = useReviewEdit(review)
  return (
    <li className="space-y-2 py-4">
      <h2 dir="auto" className="font-semibold">
        {product_title}
      </h2>
      {hidden && <Tags tags={[{ tone: "warning", text: "Hidden from shoppers" }]} />}
      <ReviewText review={review} />
      <div className="flex flex-wrap gap-2">
        <Button variant="soft" onClick={() => setAnswering(true)}>
          {answer ? "Edit Answer" : "Answer"}
        </Button>
        <Button
          variant="outline"
          disabled={hiding.isPending}
          onClick={() => hiding.mutate({ hidden: !hidden })}
        >
          {hidden ? "Show" : "Hide"}
        </Button>
        <ButtonLink to={deskOrderPath(order_id)} prefetch="none" variant="ghost" size="compact">
          Order
        </ButtonLink>
      </div>
      {answering && <AnswerDialog review={review} onClose={() => setAnswering(false)} />}
    </li>
  )
}

function AnswerDialog({
  review,
  onClose,
}: {
  review: StaffReview
  onClose: () => void
}): ReactNode {
  const form = useSchemaForm({
    schema: reviewEditSchema,
    defaultValues: { answer: review.answer ?? "" },
  })
  const save = useReviewEdit(review, form, onClose)
  return (
    <FormDialog
      title="Answer the review"
      guarded
      action="Save"
      busyLabel="Saving..."
      busy={save.isPending}
      form={form}
      onSubmit={save.mutate}
      onClose={onClose}
    >
      <ReviewText review={{ ...review, answer: null }} />
      <Field
        field="answer"
        label="Your answer"
        hint="Everyone can read it. Empty it to take it away."
        rows={4}
      />
    </FormDialog>
  )
}

function useReviewEdit(
  { id }: StaffReview,
  form?: IssueDisplay,
  onSaved?: () => void,
): UseMutationResult<unknown, Error, ReviewEdit> {
  const client = useQueryClient()
  return useSessionMutation({
    send: (api, body: ReviewEdit) => api("POST /admin/reviews/{id}", { params: { id }, body }),
    form,
    failure: "Not saved",
    async onSuccess() {
      await Promise.all([
        client.invalidateQueries({ queryKey: [REVIEWS_KEY] }),
        refreshShop(client),
      ])
      onSaved?.()
    },
  })
}
