import { defineConfig } from "@medusajs/framework/utils"
import {
  databaseUrl,
  environment,
  keyFor,
  privateFilesFolder,
  publicFilesFolder,
} from "./src/environment"

const { PUBLIC_URL } = environment

const fileProvider = environment.S3_BUCKET
  ? {
      id: "s3",
      resolve: require.resolve("@medusajs/file-s3"),
      options: {
        bucket: environment.S3_BUCKET,
        endpoint: environment.S3_ENDPOINT,
        region: environment.S3_REGION,
        access_key_id: environment.S3_ACCESS_KEY_ID,
        secret_access_key: environment.S3_SECRET_ACCESS_KEY,
        file_url: environment.S3_FILE_URL,
        additional_client_config: { forcePathStyle: Boolean(environment.S3_ENDPOINT) },
      },
    }
  : {
      id: "local",
      resolve: "./src/modules/local-files",
      options: { upload_dir: publicFilesFolder, private_upload_dir: privateFilesFolder },
    }

export default defineConfig({
  projectConfig: {
    databaseUrl,
    http: {
      storeCors: PUBLIC_URL,
      adminCors: PUBLIC_URL,
      authCors: PUBLIC_URL,
      jwtSecret: keyFor("jwt"),
      cookieSecret: keyFor("cookie"),
    },
    // Medusa's default is always `Secure`, with which nobody can sign in on plain http.
    cookieOptions: { secure: PUBLIC_URL.startsWith("https:"), sameSite: "lax", httpOnly: true },
  },
  plugins: [{ resolve: "@medusajs/cloud", options: { disabled: true } }],
  modules: [
    { resolve: "@medusajs/medusa/file", options: { providers: [fileProvider] } },
    {
      resolve: "@medusajs/medusa/auth",
      options: {
        mfa: { encryption_key: keyFor("mfa") },
        providers: [{ id: "emailpass", resolve: "@medusajs/medusa/auth-emailpass" }],
      },
    },
    { resolve: "./src/modules/carousel" },
    { resolve: "./src/modules/catalog" },
    { resolve: "./src/modules/chat-checkout" },
    { resolve: "./src/modules/shop-settings" },
  ],
})
