import type { Knex } from "@medusajs/framework/mikro-orm/knex"
import { ContainerRegistrationKeys } from "@medusajs/framework/utils"
import type { Paging } from "#contract/limits"
import type { NewPushSubscription } from "#contract/push"
import type { NewWebhook } from "#contract/webhooks"
import type { Credential } from "../../domain/accounts/identity"

export interface Job<Payload = unknown, Result = string> {
  id: string
  kind: string
  /** A server does one job of a lane at a time, so a slow receiver holds up only its own. */
  lane: string
  payload: Payload
  state: "waiting" | "done" | "failed"
  /** With the one that is under way. */
  attempts: number
  result: Result | null
  due_at: Date
  expires_at: Date
}

type NewJob = Pick<Job, "kind" | "lane" | "payload" | "expires_at"> &
  Partial<Pick<Job, "state" | "attempts">>

export interface JobEnd {
  state: Job["state"]
  result: unknown
  /** For a job that goes on waiting. */
  pauseSeconds?: number
  /** For a payload with a secret in it. */
  forget?: boolean
}

export interface StoredWebhook extends NewWebhook {
  id: string
  secret: string
  created_at: Date
}

interface StoredSubscription extends NewPushSubscription {
  id: string
  user_id: string
  session_id: string
}

/** How long a server that was killed keeps a job from the others. */
const LEASE = "now() + interval '15 seconds'"

const CLAIM = `
  update outbox_job set attempts = attempts + 1, leased_until = ${LEASE}
  where id = (
    select id from outbox_job
    where state = 'waiting' and due_at <= now() and leased_until < now()
      and kind = any(:kinds) and lane <> all(:busy)
    order by due_at, position limit 1 for update skip locked)
  returning *`

/**
 * The one queue of all that the shop sends or fetches, and tries again. It is a table of ours and
 * not a library's, so that a trigger can add to it and a backup holds it.
 */
export class OutboxService {
  private readonly database: Knex

  constructor(dependencies: { [ContainerRegistrationKeys.PG_CONNECTION]: Knex }) {
    this.database = dependencies[ContainerRegistrationKeys.PG_CONNECTION]
  }

  async add(job: NewJob): Promise<Job> {
    const row = { ...job, payload: JSON.stringify(job.payload) }
    const [added] = await this.database("outbox_job").insert(row).returning<Job[]>("*")
    return added!
  }

  /** The oldest job that is due, and in none of the busy lanes. */
  async claim(kinds: string[], busy: string[]): Promise<Job | undefined> {
    return (await this.database.raw<{ rows: Job[] }>(CLAIM, { kinds, busy })).rows[0]
  }

  async renewLease({ id }: Job): Promise<void> {
    await this.database("outbox_job")
      .where({ id })
      .update({ leased_until: this.database.raw(LEASE) })
  }

  async end({ id, lane }: Job, { state, result, pauseSeconds = 0, forget }: JobEnd): Promise<void> {
    await this.database("outbox_job")
      .where({ id })
      .update({
        state,
        result: JSON.stringify(result),
        leased_until: "-infinity",
        due_at: this.database.raw("now() + make_interval(secs => ?)", [pauseSeconds]),
        ...(forget && state !== "waiting" && { payload: null }),
      })
    if (state !== "done") return
    // The receiver is back, so what waits for it need not sit out its pause.
    await this.database("outbox_job")
      .where({ lane, state: "waiting" })
      .whereRaw("due_at > now() + interval '1 minute'")
      .update({ due_at: this.database.raw("now() + interval '5 seconds'") })
  }

  /** Newest first. Without `paging`, all of them. */
  async jobsIn<Payload, Result = string>(
    lane: string,
    paging?: Paging,
  ): Promise<{ jobs: Job<Payload, Result>[]; count: number }> {
    const own = this.database("outbox_job").where({ lane })
    const page = own.clone().orderBy("position", "desc")
    if (paging) page.limit(paging.limit).offset(paging.offset)
    const [jobs, [counted]] = await Promise.all([
      page.select<Job<Payload, Result>[]>(),
      own.count<{ count: string }[]>(),
    ])
    return { jobs, count: Number(counted?.count) }
  }

  /** A browser has one subscription, and so has a session. */
  async subscribe(subscription: StoredSubscription): Promise<void> {
    const { endpoint, session_id } = subscription
    await this.database("push_subscription").where({ session_id }).whereNot({ endpoint }).delete()
    await this.database("push_subscription")
      .insert(subscription)
      .onConflict("endpoint")
      .merge(["keys", "user_id", "session_id"])
  }

  async unsubscribe(which: { id: string } | { session_id: string }): Promise<void> {
    await this.database("push_subscription").where(which).delete()
  }

  /** With the credential of its session, or `null` if that has ended. */
  async subscription(
    id: string,
  ): Promise<(StoredSubscription & { credential: Credential | null }) | undefined> {
    const credential =
      "(select sess -> 'auth_context' from session where sid = session_id and expire > now()) as credential"
    return await this.database("push_subscription")
      .where({ id })
      .first("*", this.database.raw(credential))
  }

  async webhooks(): Promise<StoredWebhook[]> {
    return await this.database<StoredWebhook>("webhook").orderBy("created_at")
  }

  async addWebhook(webhook: Omit<StoredWebhook, "created_at">): Promise<StoredWebhook> {
    const [added] = await this.database("webhook").insert(webhook).returning<StoredWebhook[]>("*")
    return added!
  }

  async removeWebhook(id: string): Promise<void> {
    await this.database("webhook").where({ id }).delete()
    await this.database("outbox_job").where({ lane: id }).delete()
  }
}
