import type { BackupQuestion } from "#contract/backups"
import type { Environment } from "#contract/environment"
import { buildDashboard } from "#setup/build"
import { buildFolder } from "#setup/places"
import { step } from "#setup/progress"
import { BackupKeeper } from "./backup/kept"
import {
  FRUGAL,
  MEDUSA_CHILD,
  shopEnvironment,
  startServer,
  type ChildEnvironment,
  type Server,
} from "./child"
import type { DataFolder } from "./data-folder"
import { migrate } from "./database/migrate"
import { freePort } from "./free-port"
import { Operator } from "./operator"
import { requireRedis } from "./redis"

/** Medusa, on a loopback port that stays the same when it is started again. */
export class Backend implements AsyncDisposable {
  readonly url: string
  readonly operator: Operator
  readonly backups: BackupKeeper
  #server?: Server

  private constructor(
    readonly env: ChildEnvironment,
    private readonly port: number,
  ) {
    this.url = `http://127.0.0.1:${port}`
    this.operator = new Operator(this.url, env.GADGETHUB_SECRET)
    this.backups = new BackupKeeper(env)
  }

  static async prepare(
    environment: Environment,
    folder: DataFolder,
    databaseUrl: string,
  ): Promise<Backend> {
    if (environment.REDIS_URL) await requireRedis(environment.REDIS_URL)
    const env = shopEnvironment(environment, folder, databaseUrl)
    return new Backend(env, await freePort())
  }

  /** Brings the database and the dashboard up to date, and starts Medusa, anew if it is running. */
  async start(): Promise<Server> {
    await this[Symbol.asyncDispose]()
    await together(migrate(this.env), buildDashboard())
    return this.launch()
  }

  async launch(): Promise<Server> {
    const command = [MEDUSA_CHILD, "start", String(this.port)]
    this.#server = await step("Starting the backend", () =>
      startServer("backend", command, {
        cwd: buildFolder,
        env: { ...FRUGAL.env, ...this.env },
        execArgv: FRUGAL.execArgv(16),
        answer: (question) => this.backups.answer(question as BackupQuestion),
      }),
    )
    return this.#server
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#server?.[Symbol.asyncDispose]()
  }
}

/** Like `Promise.all`, but leaves nothing running behind a failure. */
async function together(...work: Promise<void>[]): Promise<void> {
  await Promise.allSettled(work)
  await Promise.all(work)
}
