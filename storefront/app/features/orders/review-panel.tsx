import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query"
import { Star } from "lucide-react"
import { useId, type ReactNode } from "react"
import { t } from "#contract/language"
import { BEST_RATING, type NewReview } from "#contract/reviews"
import { reviewSchema } from "#contract/schemas/reviews"
import { ReviewText } from "~/entities/product/review"
import { browserApi, errorBodyOf, timeoutSignal } from "~/lib/api"
import { useField, useSchemaForm } from "~/lib/form"
import { Choice } from "~/ui/chip"
import { Field, Form } from "~/ui/form"
import { RetryNotice } from "~/ui/loading"
import { Panel } from "~/ui/panel"
import { describeFailure, showToast } from "~/ui/toast"

const REVIEWABLE_KEY = "reviewable"

/** Asks for a review of each product that the order delivered. */
export function ReviewPanel({ token }: { token: string }): ReactNode {
  const { data, isError, refetch } = useQuery({
    queryKey: [REVIEWABLE_KEY, token],
    queryFn: () => browserApi("GET /store/chat-orders/{token}/reviews", { params: { token } }),
  })
  if (!data)
    return isError && <RetryNotice title={t("Could not load your reviews")} onRetry={refetch} />
  if (data.products.length === 0) return null
  return (
    <Panel
      title={data.products.every(({ review }) => review) ? t("Your review") : t("How was it?")}
      className="print:hidden"
    >
      <div className="space-y-6">
        {data.products.map(({ handle, title, review }) => (
          <section key={handle} aria-label={t("Review of {title}", { title })}>
            <h3 dir="auto" className="mb-1 text-sm font-semibold">
              {title}
            </h3>
            {review ? <ReviewText review={review} /> : <ReviewForm token={token} handle={handle} />}
            {review?.hidden && (
              <p className="mt-1.5 text-sm text-muted">
                {t("The shop has hidden this review from other shoppers.")}
              </p>
            )}
          </section>
        ))}
      </div>
    </Panel>
  )
}

function ReviewForm({ token, handle }: { token: string; handle: string }): ReactNode {
  const client = useQueryClient()
  const form = useSchemaForm<NewReview>({
    schema: reviewSchema,
    defaultValues: { handle, rating: 0, text: "", name: "" },
  })
  const refresh = (): Promise<void> => client.invalidateQueries({ queryKey: [REVIEWABLE_KEY] })
  const { mutate, isPending, error } = useMutation({
    mutationFn: (body: NewReview) =>
      browserApi("POST /store/chat-orders/{token}/reviews", {
        params: { token },
        body,
        signal: timeoutSignal(),
      }),
    async onSuccess() {
      await refresh()
      showToast({ title: t("Thank you for your review") })
    },
    async onError(refusal) {
      form.showIssues(refusal)
      // An earlier press got through, though its answer didn't.
      if (errorBodyOf(refusal).code === "already_reviewed") await refresh()
    },
  })
  // The rest waits for the stars, so that an order of five things isn't five long forms.
  const isRated = form.watch("rating") > 0

  return (
    <Form
      form={form}
      action={t("Post Review")}
      busyLabel={t("Posting...")}
      busy={isPending}
      barClassName={isRated ? undefined : "hidden"}
      onSubmit={mutate}
    >
      <RatingField />
      {isRated && (
        <>
          <Field field="text" label={t("Your review (optional)")} rows={3} />
          <Field
            field="name"
            label={t("Your name (optional)")}
            hint={t("Everyone can read your review and this name. It can’t be changed later.")}
            autoComplete="given-name"
          />
        </>
      )}
      {error && form.formState.errors.text === undefined && (
        <p role="alert" className="text-sm text-danger">
          {describeFailure(error)}
        </p>
      )}
    </Form>
  )
}

function RatingField(): ReactNode {
  const name = useId()
  const { value, onChange } = useField<number>("rating")
  return (
    <div role="radiogroup" aria-label={t("Your rating")} className="-ms-1.5 flex">
      {Array.from({ length: BEST_RATING }, (_, place) => place + 1).map((stars) => (
        <Choice
          key={stars}
          type="radio"
          name={name}
          aria-label={t("{stars} of {count} stars", { stars, count: BEST_RATING })}
          checked={value === stars}
          onChange={() => onChange(stars)}
          className="grid size-11 place-items-center rounded-md"
        >
          <Star
            strokeWidth={1.5}
            className={`size-8 ${stars <= value ? "fill-current text-star" : "text-line-strong"}`}
          />
        </Choice>
      ))}
    </div>
  )
}
