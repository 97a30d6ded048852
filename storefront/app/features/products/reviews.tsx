import type { ReactNode } from "react"
import { t } from "#contract/language"
import type { Rating } from "#contract/reviews"
import { ReviewText } from "~/entities/product/review"
import { browserApi } from "~/lib/api"
import { countOf } from "~/lib/count-of"
import { MoreButton, useGrowingList } from "~/ui/growing-list"
import { LoadingRows, RetryNotice } from "~/ui/loading"

export interface ReviewsProps {
  handle: string
  rating: Rating
  heading: "h2" | "h3"
}

const PAGE_SIZE = 5

export function Reviews({ handle, rating, heading: Heading }: ReviewsProps): ReactNode {
  const list = useGrowingList({
    queryKey: ["reviews", handle],
    fetchPage: (paging) =>
      browserApi("GET /store/reviews", { query: { product: handle, ...paging } }),
    limit: PAGE_SIZE,
  })
  // A review that is written between two pages pushes one onto both.
  const reviews = new Map(
    list.data?.pages.flatMap((page) => page.reviews.map((each) => [each.id, each])),
  )
  return (
    <section aria-label={t("Reviews")}>
      <Heading className="font-semibold">{t("Reviews")}</Heading>
      <p className="text-sm text-muted">
        {t("{average} of 5 in {count}. Only buyers whose order was delivered can write one.", {
          average: rating.average.toFixed(1),
          count: countOf(rating.count, "review"),
        })}
      </p>
      {list.isPending && <LoadingRows label={t("Loading the reviews...")} />}
      <ul className="divide-y divide-line">
        {Array.from(reviews.values(), (review) => (
          <li key={review.id} className="py-3">
            <ReviewText review={review} />
          </li>
        ))}
      </ul>
      {list.isError && (
        <RetryNotice title={t("Could not load the reviews")} onRetry={list.refetch} />
      )}
      <MoreButton list={list} className="w-full">
        {t("More Reviews")}
      </MoreButton>
    </section>
  )
}
