import { reactRouter } from "@react-router/dev/vite"
import tailwindcss from "@tailwindcss/vite"
import path from "node:path"
import { defineConfig, type EnvironmentOptions, type UserConfig } from "vite"
import { CHUNKS, compileHint } from "./build/chunks.mts"
import { requireUrdu } from "./build/messages.mts"
import { lowerCss } from "./build/lower-css.mts"
import { lowerNewSyntax, trimIcons, trimRouter } from "./build/trim.mts"

const OLDEST_BROWSERS = ["chrome90", "firefox128", "safari15"]

const client: EnvironmentOptions = {
  build: {
    rolldownOptions: {
      output: {
        codeSplitting: { groups: CHUNKS },
        postBanner: compileHint,
        // The list of routes has their names already.
        entryFileNames: "assets/[hash:7].js",
        chunkFileNames: "assets/[name]-[hash:7].js",
      },
    },
  },
}

/** A bundle starts faster, and holds only the few icons and components that are used. */
const bundledServer: EnvironmentOptions = {
  define: { "process.env.NODE_ENV": JSON.stringify("production") },
  resolve: {
    noExternal: true,
    external: ["compression", "express", "express-static-gzip", "http-proxy-middleware", "sharp"],
  },
  build: {
    target: "node22",
    rolldownOptions: { input: "server/main.ts", output: { chunkFileNames: "[name]-[hash].mjs" } },
  },
}

/** Left to Node, the adapter would load React Router's production build beside the app's copy. */
const devServer: EnvironmentOptions = { resolve: { noExternal: ["@react-router/express"] } }

export default defineConfig(({ command }): UserConfig => ({
  plugins: [
    tailwindcss(),
    reactRouter(),
    requireUrdu,
    trimRouter,
    trimIcons,
    lowerNewSyntax(OLDEST_BROWSERS),
  ],
  cacheDir: "../.cache/vite",
  resolve: { alias: { "~": path.join(import.meta.dirname, "app") } },
  css: { postcss: { plugins: [lowerCss] } },
  build: {
    target: "es2022",
    cssTarget: OLDEST_BROWSERS,
    emptyOutDir: true,
  },
  environments: command === "build" ? { client, ssr: bundledServer } : { ssr: devServer },
}))
