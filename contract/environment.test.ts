import { expect, test } from "vitest"
import { parseEnvironment } from "./environment"

const S3_KEYS = { S3_ACCESS_KEY_ID: "key", S3_SECRET_ACCESS_KEY: "secret" }
const COPIES = { BACKUP_S3_BUCKET: "copies", BACKUP_PASSPHRASE: "words nobody knows" }

test("every setting is optional, and an empty one is unset", () => {
  expect(parseEnvironment({ PORT: "", DATABASE_URL: " " })).toMatchObject({
    HOST: "127.0.0.1",
    PORT: 8000,
    PUBLIC_URL: "http://localhost:8000",
    GADGETHUB_DATA: ".gadgethub",
    TRUST_PROXY: false,
  })
})

test.each([
  [{ PORT: "3000" }, { PUBLIC_URL: "http://localhost:3000" }],
  [{ PUBLIC_URL: "https://Shop.example.com/" }, { PUBLIC_URL: "https://shop.example.com" }],
  [{ ADMIN_EMAIL: "Owner@Example.com" }, { ADMIN_EMAIL: "owner@example.com" }],
  [{ RATE_LIMITS: "sign-ups = 5, carts=9" }, { RATE_LIMITS: { "sign-ups": 5, carts: 9 } }],
  [{ TRUST_PROXY: "1" }, { TRUST_PROXY: 1 }],
  [{ TRUST_PROXY: "loopback, 10.0.0.0/8" }, { TRUST_PROXY: "loopback, 10.0.0.0/8" }],
])("%j gives %j", (given, parsed) => {
  expect(parseEnvironment(given)).toMatchObject(parsed)
})

test.each([
  [{ PORT: "0" }, "PORT must be a whole number from 1 to 65535."],
  [{ PORT: "80.5" }, "PORT must be a whole number from 1 to 65535."],
  [{ HOST: "my host" }, "HOST must be an IP address or a host name."],
  [{ PUBLIC_URL: "https://example.com/shop" }, "PUBLIC_URL must have nothing after the host."],
  [{ DATABASE_URL: "mysql://root:secret@db" }, /^DATABASE_URL must look like postgres:\/\/user/],
  [{ GADGETHUB_SECRET: "short" }, "GADGETHUB_SECRET must have at least 16 characters."],
  [{ ADMIN_PASSWORD: "12345" }, "ADMIN_PASSWORD must have at least 6 characters."],
  [{ S3_BUCKET: "shop" }, "S3_ACCESS_KEY_ID must be set with S3_BUCKET."],
  [S3_KEYS, "S3_BUCKET must be set with S3_ACCESS_KEY_ID."],
  [{ BACKUP_S3_BUCKET: "copies" }, "BACKUP_PASSPHRASE must be set with BACKUP_S3_BUCKET."],
  [COPIES, "BACKUP_S3_ACCESS_KEY_ID must be set with BACKUP_S3_BUCKET."],
  [
    { ...COPIES, ...S3_KEYS, BACKUP_S3_ENDPOINT: "https://s3.example.com" },
    "BACKUP_S3_ACCESS_KEY_ID must be set with BACKUP_S3_ENDPOINT.",
  ],
  [
    { ...COPIES, ...S3_KEYS, S3_BUCKET: "copies", S3_FILE_URL: "https://files.example.com" },
    "BACKUP_S3_BUCKET must not be S3_BUCKET, which anyone may read.",
  ],
  [{ RATE_LIMITS: "cart=5" }, /^RATE_LIMITS must look like .* only guesses, /],
  [{ RATE_LIMITS: "carts=5,000" }, /^RATE_LIMITS must/],
  [{ RATE_LIMITS: "carts=0" }, /^RATE_LIMITS must/],
  [{ TRUST_PROXY: "my proxy" }, /^TRUST_PROXY must be/],
])("%j is refused by name", (given, message) => {
  expect(() => parseEnvironment(given)).toThrow(message)
})
