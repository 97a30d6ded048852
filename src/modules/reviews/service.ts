import type { Knex } from "@medusajs/framework/mikro-orm/postgresql"
import { ContainerRegistrationKeys } from "@medusajs/framework/utils"
import type { Paging } from "#contract/limits"
import type {
  NewReview,
  Rating,
  Review,
  Reviewable,
  ReviewEdit,
  StaffReview,
} from "#contract/reviews"
import type { ReviewSummary } from "../../domain/catalog/row"

const TABLE = "review"
const PUBLIC = ["id", "rating", "text", "name", "answer", "created_at"]
const FOR_STAFF = [...PUBLIC, "order_id", "product_title", "hidden"]

type OfProduct<Fields> = Fields & { product_id: string }

type NewRecord = OfProduct<
  Omit<NewReview, "handle"> & Pick<StaffReview, "order_id" | "product_title">
>

/** What buyers have said of the products that they were delivered. */
export class ReviewService {
  private readonly database: Knex

  constructor(dependencies: { [ContainerRegistrationKeys.PG_CONNECTION]: Knex }) {
    this.database = dependencies[ContainerRegistrationKeys.PG_CONNECTION]
  }

  /** `undefined` if the order has reviewed this product already. */
  async add(review: NewRecord): Promise<Review | undefined> {
    const [added] = await this.database(TABLE)
      .insert(review)
      .onConflict(["order_id", "product_id"])
      .ignore()
      .returning<Review[]>(PUBLIC)
    return added
  }

  async edit(id: string, edit: ReviewEdit): Promise<OfProduct<StaffReview> | undefined> {
    const [edited] = await this.database(TABLE)
      .where({ id })
      .update({ id, ...edit })
      .returning<OfProduct<StaffReview>[]>([...FOR_STAFF, "product_id"])
    return edited
  }

  /** Gives the ids of the reviews' products. */
  async removeNames(orderIds: string[]): Promise<string[]> {
    const changed = await this.database(TABLE)
      .whereIn("order_id", orderIds)
      .update({ name: null })
      .returning<OfProduct<object>[]>("product_id")
    return changed.map(({ product_id }) => product_id)
  }

  async ofProduct(product_id: string, paging: Paging): Promise<Review[]> {
    return await this.#newest(paging).where({ product_id, hidden: false }).select<Review[]>(PUBLIC)
  }

  /** By product's id, hidden ones too. */
  async ofOrder(order_id: string): Promise<Map<string, Reviewable["review"]>> {
    const rows = await this.database(TABLE)
      .where({ order_id })
      .select<OfProduct<Review & { hidden: boolean }>[]>([...PUBLIC, "hidden", "product_id"])
    return new Map(rows.map(({ product_id, ...review }) => [product_id, review]))
  }

  /** By product's id, for those that have reviews which are not hidden. */
  async summaries(productIds: string[]): Promise<Map<string, ReviewSummary>> {
    const { rows } = await this.database.raw<{ rows: OfProduct<Rating & { digest: string }>[] }>(
      `select product_id, round(avg(rating), 1)::float8 as average, count(*)::integer as count,
         md5(string_agg(concat(id, name, answer), '' order by id)) as digest
       from ${TABLE} where product_id = any(?) and not hidden group by product_id`,
      [productIds],
    )
    return new Map(
      rows.map(({ product_id, digest, ...rating }) => [product_id, { rating, digest }]),
    )
  }

  async any(): Promise<boolean> {
    return Boolean(await this.database(TABLE).first("id"))
  }

  async forStaff(paging: Paging): Promise<{ reviews: StaffReview[]; count: number }> {
    const [reviews, [all]] = await Promise.all([
      this.#newest(paging).select<StaffReview[]>(FOR_STAFF),
      this.database(TABLE).count(),
    ])
    return { reviews, count: Number(all?.count) }
  }

  #newest({ limit, offset }: Paging): Knex.QueryBuilder {
    return this.database(TABLE).orderByRaw("created_at desc, id").limit(limit).offset(offset)
  }
}
