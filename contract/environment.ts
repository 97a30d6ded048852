import proxyAddr from "proxy-addr"
import { z } from "zod"
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from "./limits"
import { RATES, type RateName } from "./rates"

const webAddress = z.url({ protocol: /^https?$/, error: "must be an http or https address" })

const origin = webAddress
  .refine((text) => /^https?:\/\/[^/?#@]+\/?$/i.test(text), "must have nothing after the host")
  .transform((text) => new URL(text).origin)

const PORT_MESSAGE = "must be a whole number from 1 to 65535"

const trustProxy = z
  .string()
  .transform((text) =>
    /^(\d+|true|false)$/.test(text) ? (JSON.parse(text) as number | boolean) : text,
  )
  .refine((value) => {
    if (typeof value !== "string") return true
    try {
      // As Express does, which the command would otherwise keep in memory only for this.
      return Boolean(proxyAddr.compile(value.split(",").map((each) => each.trim())))
    } catch {
      return false
    }
  }, "must be a number of hops, or addresses and subnets with commas between them")

/** As in Medusa: origins or `/patterns/`, with commas between them. */
const corsOrigins = z
  .string()
  .transform((text) =>
    text
      .split(",")
      .map((each) => each.trim())
      .filter(Boolean),
  )
  .pipe(
    z.array(
      z.union(
        [origin, z.string().regex(/^\/.+\/i?$/)],
        "must be origins such as https://app.example.com, with commas between them",
      ),
    ),
  )
  .default([])

const privateAddresses = z
  .string()
  .transform((text) => text.split(",").map((each) => each.trim()))
  .pipe(
    z.array(
      z.union(
        [z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()],
        "must be IP addresses or subnets such as 10.0.0.0/24, with commas between them",
      ),
    ),
  )
  .default([])

const RATE_NAMES = Object.keys(RATES)
const RATE = `\\s*(${RATE_NAMES.join("|")})\\s*=\\s*[1-9]\\d{0,8}\\s*`

const rateLimits = z
  .string()
  .regex(
    new RegExp(`^${RATE}(,${RATE})*$`),
    `must look like carts=5000,orders=3000, and name only ${RATE_NAMES.join(", ")}`,
  )
  .transform((text): Partial<Record<RateName, number>> => {
    const pairs = text.split(",").map((pair) => pair.split("="))
    return Object.fromEntries(pairs.map(([name = "", count]) => [name.trim(), Number(count)]))
  })

// At its higher levels Medusa logs addresses, and an order's address is the key to it.
const LOG_LEVELS = ["error", "warn", "info"] as const

const S3_KEYS = ["S3_ACCESS_KEY_ID", "S3_SECRET_ACCESS_KEY"] as const

/** The settings that each one is of no use without. */
const NEEDS = [
  ["S3_BUCKET", [...S3_KEYS, "S3_FILE_URL"]],
  ["S3_FILE_URL", ["S3_BUCKET"]],
  ["S3_ACCESS_KEY_ID", S3_KEYS],
  ["S3_SECRET_ACCESS_KEY", S3_KEYS],
  ["BACKUP_S3_BUCKET", ["BACKUP_PASSPHRASE"]],
  ["BACKUP_S3_ENDPOINT", ["BACKUP_S3_ACCESS_KEY_ID"]],
  ["BACKUP_S3_REGION", ["BACKUP_S3_ACCESS_KEY_ID"]],
  ["BACKUP_S3_ACCESS_KEY_ID", ["BACKUP_S3_SECRET_ACCESS_KEY"]],
  ["BACKUP_S3_SECRET_ACCESS_KEY", ["BACKUP_S3_ACCESS_KEY_ID"]],
  ["GOOGLE_CLIENT_ID", ["GOOGLE_CLIENT_SECRET"]],
  ["GOOGLE_CLIENT_SECRET", ["GOOGLE_CLIENT_ID"]],
] as const

const DEFAULT_REGION = "us-east-1"

const schema = z
  .object({
    HOST: z
      .union([z.ipv4(), z.ipv6(), z.hostname()], "must be an IP address or a host name")
      .default("127.0.0.1"),
    PORT: z
      .string()
      .regex(/^\d+$/, PORT_MESSAGE)
      .transform(Number)
      .pipe(z.number().min(1, PORT_MESSAGE).max(65535, PORT_MESSAGE))
      .default(8000),
    PUBLIC_URL: origin.optional(),
    GADGETHUB_DATA: z.string().default(".gadgethub"),
    GADGETHUB_SECRET: z.string().min(16, "must have at least 16 characters").optional(),
    ADMIN_EMAIL: z.email("must be an e-mail address").toLowerCase().optional(),
    ADMIN_PASSWORD: z
      .string()
      .min(MIN_PASSWORD_LENGTH, `must have at least ${MIN_PASSWORD_LENGTH} characters`)
      .max(MAX_PASSWORD_LENGTH, `must have at most ${MAX_PASSWORD_LENGTH} characters`)
      .optional(),
    DATABASE_URL: z
      .string()
      .regex(/^postgres(ql)?:\/\//, "must look like postgres://user:password@host:5432/name")
      .optional(),
    REDIS_URL: z
      .url({ protocol: /^rediss?$/, error: "must look like redis://:password@host:6379" })
      .optional(),
    S3_BUCKET: z.string().optional(),
    S3_ENDPOINT: webAddress.optional(),
    S3_REGION: z.string().default(DEFAULT_REGION),
    S3_ACCESS_KEY_ID: z.string().optional(),
    S3_SECRET_ACCESS_KEY: z.string().optional(),
    S3_FILE_URL: webAddress.transform((text) => text.replace(/\/$/, "")).optional(),
    S3_ACL: z.stringbool("must be true or false").default(false),
    BACKUP_S3_BUCKET: z.string().optional(),
    BACKUP_PASSPHRASE: z.string().min(12, "must have at least 12 characters").optional(),
    BACKUP_S3_ENDPOINT: webAddress.optional(),
    BACKUP_S3_REGION: z.string().optional(),
    BACKUP_S3_ACCESS_KEY_ID: z.string().optional(),
    BACKUP_S3_SECRET_ACCESS_KEY: z.string().optional(),
    SMTP_URL: z
      .url({ protocol: /^smtps?$/, error: "must look like smtps://user:password@host:465" })
      .optional(),
    MAIL_FROM: z
      .string()
      .regex(
        /^([^<>]*<[^\s<>@]+@[^\s<>@]+>|[^\s<>@]+@[^\s<>@]+)$/,
        "must look like Shop <shop@example.com>",
      )
      .optional(),
    GOOGLE_CLIENT_ID: z.string().optional(),
    GOOGLE_CLIENT_SECRET: z.string().optional(),
    GOOGLE_ISSUER: webAddress.default("https://accounts.google.com"),
    STORE_CORS: corsOrigins,
    ADMIN_CORS: corsOrigins,
    AUTH_CORS: corsOrigins,
    ALLOW_PRIVATE_ADDRESSES: privateAddresses,
    PUSH_ORIGIN: origin.optional(),
    TRUST_PROXY: trustProxy.default(false),
    RATE_LIMITS: rateLimits.optional(),
    LOG_LEVEL: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(", ")}`).optional(),
  })
  .superRefine((values, context) => {
    const refuse = (name: string, message: string): void =>
      context.addIssue({ code: "custom", path: [name], message })
    for (const [given, needed] of NEEDS) {
      const missing = needed.find((name) => !values[name])
      if (values[given] && missing) refuse(missing, `must be set with ${given}`)
    }
    const { S3_BUCKET, S3_ACCESS_KEY_ID, BACKUP_S3_BUCKET, BACKUP_S3_ACCESS_KEY_ID } = values
    if (BACKUP_S3_ACCESS_KEY_ID) return
    if (S3_ACCESS_KEY_ID && !S3_BUCKET && !values.BACKUP_PASSPHRASE) {
      refuse("S3_BUCKET", "must be set with S3_ACCESS_KEY_ID")
    } else if (BACKUP_S3_BUCKET && !S3_ACCESS_KEY_ID) {
      refuse("BACKUP_S3_ACCESS_KEY_ID", "must be set with BACKUP_S3_BUCKET")
    } else if (BACKUP_S3_BUCKET && BACKUP_S3_BUCKET === S3_BUCKET) {
      refuse("BACKUP_S3_BUCKET", "must not be S3_BUCKET, which anyone may read")
    }
  })
  .transform((values) => ({
    ...values,
    PUBLIC_URL: values.PUBLIC_URL ?? `http://localhost:${values.PORT}`,
  }))

export type Environment = z.output<typeof schema>

export interface S3Access {
  endpoint?: string
  region: string
  accessKeyId: string
  secretAccessKey: string
}

export function uploadAccess(environment: Environment): S3Access {
  return {
    endpoint: environment.S3_ENDPOINT,
    region: environment.S3_REGION,
    accessKeyId: environment.S3_ACCESS_KEY_ID ?? "",
    secretAccessKey: environment.S3_SECRET_ACCESS_KEY ?? "",
  }
}

/** All its own or all the uploads', so that no key goes to another's server. */
export function backupAccess(environment: Environment): S3Access {
  if (!environment.BACKUP_S3_ACCESS_KEY_ID) return uploadAccess(environment)
  return {
    endpoint: environment.BACKUP_S3_ENDPOINT,
    region: environment.BACKUP_S3_REGION ?? DEFAULT_REGION,
    accessKeyId: environment.BACKUP_S3_ACCESS_KEY_ID,
    secretAccessKey: environment.BACKUP_S3_SECRET_ACCESS_KEY ?? "",
  }
}

export class SettingError extends Error {}

/** An empty variable counts as unset. The error never repeats a value, which may be a secret. */
export function parseEnvironment(variables: Record<string, string | undefined>): Environment {
  const given = Object.entries(variables).filter(([, value]) => value?.trim())
  const result = schema.safeParse(Object.fromEntries(given))
  if (result.success) return result.data
  const [issue] = result.error.issues
  throw new SettingError(`${String(issue?.path[0])} ${issue?.message}.`)
}

/** All that the storefront's process is told, as JSON in its one argument. It holds no secret. */
export interface StorefrontSettings extends Pick<
  Environment,
  "HOST" | "PORT" | "PUBLIC_URL" | "TRUST_PROXY" | "GADGETHUB_DATA" | "S3_FILE_URL"
> {
  GADGETHUB_BACKEND_URL: string
  GADGETHUB_PUBLISHABLE_KEY: string
}
