import { defineConfig } from "@medusajs/framework/utils"
import { Client } from "pg"
import { REQUEST_ID } from "#contract/log"
import { UPLOAD_CACHE_CONTROL } from "#contract/pictures"
import { PASSWORD_PROVIDER } from "./src/domain/accounts/identity"
import { CONFIRMATION_HOURS } from "./src/domain/shop/emails"
import {
  allowedOrigins,
  cookieOptions,
  databaseUrl,
  environment,
  keyFor,
  mailFolder,
  privateFilesFolder,
  publicFilesFolder,
} from "./src/environment"
import { rememberPublishableKeys } from "./src/medusa-patches/publishable-keys"
import { keepSessionsInPostgres } from "./src/medusa-patches/session-store"

const { PUBLIC_URL, SMTP_URL, REDIS_URL: redisUrl } = environment

const SESSION_MS = 30 * 24 * 60 * 60 * 1000

keepSessionsInPostgres(databaseUrl)
rememberPublishableKeys()

/** What `pg` makes of the address. Left alone, Medusa's migrations guess from the host's name. */
function databaseTls(): false | object {
  const ssl = new Client(databaseUrl).ssl as boolean | { key?: string }
  // `pg` hides a client's key from a copy.
  return ssl && (ssl === true ? {} : { ...ssl, key: ssl.key })
}

const mailProvider = {
  id: "mail",
  resolve: "./src/modules/mail",
  options: {
    channels: ["email"],
    smtpUrl: SMTP_URL,
    from: environment.MAIL_FROM ?? `shop@${new URL(PUBLIC_URL).hostname}`,
    folder: mailFolder,
  },
}

const feedProvider = {
  id: "local",
  resolve: "@medusajs/medusa/notification-local",
  options: { channels: ["feed"] },
}

const fileProvider = environment.S3_BUCKET
  ? {
      id: "s3",
      resolve: "./src/medusa-patches/bucket-files",
      options: {
        bucket: environment.S3_BUCKET,
        endpoint: environment.S3_ENDPOINT,
        region: environment.S3_REGION,
        access_key_id: environment.S3_ACCESS_KEY_ID,
        secret_access_key: environment.S3_SECRET_ACCESS_KEY,
        file_url: environment.S3_FILE_URL,
        acl: environment.S3_ACL && "public-read",
        cache_control: UPLOAD_CACHE_CONTROL,
        additional_client_config: {
          forcePathStyle: Boolean(environment.S3_ENDPOINT),
          requestHandler: { connectionTimeout: 3000, socketTimeout: 15_000 },
        },
      },
    }
  : {
      id: "local",
      resolve: "./src/medusa-patches/local-files",
      options: { upload_dir: publicFilesFolder, private_upload_dir: privateFilesFolder },
    }

// Sessions stay in PostgreSQL, so that a Redis that is emptied signs nobody out.
const onRedis = [
  { resolve: "@medusajs/medusa/cache-redis", options: { redisUrl } },
  {
    resolve: "@medusajs/medusa/event-bus-redis",
    options: { redisUrl, jobOptions: { removeOnComplete: true, removeOnFail: { count: 100 } } },
  },
  { resolve: "@medusajs/medusa/workflow-engine-redis", options: { redis: { redisUrl } } },
  {
    resolve: "@medusajs/medusa/locking",
    options: {
      providers: [
        {
          id: "redis",
          resolve: "@medusajs/medusa/locking-redis",
          is_default: true,
          options: { redisUrl, maximumRetryInterval: 100 },
        },
      ],
    },
  },
]

export default defineConfig({
  projectConfig: {
    databaseUrl,
    databaseDriverOptions: { connection: { ssl: databaseTls() } },
    http: {
      storeCors: allowedOrigins.store,
      adminCors: allowedOrigins.admin,
      authCors: allowedOrigins.auth,
      corsOptions: { exposedHeaders: ["Retry-After", REQUEST_ID] },
      jwtSecret: keyFor("jwt"),
      cookieSecret: keyFor("cookie"),
      authVerificationsPerActor: {
        customer: SMTP_URL ? [{ auth_provider: PASSWORD_PROVIDER, entity_type: "email" }] : [],
      },
    },
    cookieOptions,
    // With `resave`, a request in flight would bring back a session that has been ended.
    sessionOptions: { ttl: SESSION_MS, rolling: true, resave: false },
  },
  plugins: [{ resolve: "@medusajs/cloud", options: { disabled: true } }],
  modules: [
    ...(redisUrl ? onRedis : []),
    { resolve: "@medusajs/medusa/file", options: { providers: [fileProvider] } },
    {
      resolve: "@medusajs/medusa/auth",
      options: {
        mfa: { encryption_key: keyFor("mfa") },
        verification: {
          providers: [{ id: "token", options: { ttl_seconds: CONFIRMATION_HOURS * 3600 } }],
        },
        providers: [{ id: PASSWORD_PROVIDER, resolve: "@medusajs/medusa/auth-emailpass" }],
      },
    },
    {
      resolve: "@medusajs/medusa/notification",
      options: { providers: [feedProvider, mailProvider] },
    },
    { resolve: "./src/modules/account" },
    { resolve: "./src/modules/books" },
    { resolve: "./src/modules/carousel" },
    { resolve: "./src/modules/catalog" },
    { resolve: "./src/modules/chat-checkout" },
    { resolve: "./src/modules/demand" },
    { resolve: "./src/modules/outbox" },
    { resolve: "./src/modules/price-sheets" },
    { resolve: "./src/modules/reviews" },
    { resolve: "./src/modules/shipping" },
    { resolve: "./src/modules/shop-settings" },
  ],
})
