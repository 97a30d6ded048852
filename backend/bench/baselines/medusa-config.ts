import { defineConfig } from "@medusajs/framework/utils"

// Medusa as it comes. Only the dashboard and the cloud plugin are off, which makes it no slower.
export default defineConfig({
  projectConfig: {
    databaseUrl: process.env.DATABASE_URL,
    http: { storeCors: "", adminCors: "", authCors: "" },
  },
  admin: { disable: true },
  plugins: [{ resolve: "@medusajs/cloud", options: { disabled: true } }],
})
