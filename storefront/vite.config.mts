import { reactRouter } from "@react-router/dev/vite"
import tailwindcss from "@tailwindcss/vite"
import path from "node:path"
import { defineConfig, type EnvironmentOptions, type UserConfig } from "vite"
import { servesFirstScreen } from "./build/first-screen.mts"
import { lowerCss } from "./build/lower-css.mts"

const OLDEST_BROWSERS = ["chrome90", "firefox128", "safari15"]

/** Left alone, the bundler makes some forty tiny files for the first screen. */
const client: EnvironmentOptions = {
  build: {
    rolldownOptions: {
      output: {
        // Chrome then compiles these as they download, not on the main thread while it hydrates.
        postBanner: ({ name }) =>
          ["framework", "shared"].includes(name) ? "//# allFunctionsCalledOnLoad" : "",
        codeSplitting: {
          groups: [
            {
              name: "framework",
              test: /node_modules\/(react|react-dom|react-router|scheduler)\//,
              tags: ["$initial"],
            },
            {
              name: (id, graph) => (servesFirstScreen(id, graph) ? "shared" : null),
              tags: ["$initial"],
              minShareCount: 3,
            },
          ],
        },
      },
    },
  },
}

/** One file starts faster, and holds only the few icons and components that are used. */
const bundledServer: EnvironmentOptions = {
  define: { "process.env.NODE_ENV": JSON.stringify("production") },
  resolve: {
    noExternal: true,
    external: ["compression", "express", "express-static-gzip", "http-proxy-middleware", "sharp"],
  },
  build: {
    target: "node22",
    rolldownOptions: { input: "server/main.ts", output: { codeSplitting: false } },
  },
}

/** Left to Node, the adapter would load React Router's production build beside the app's copy. */
const devServer: EnvironmentOptions = { resolve: { noExternal: ["@react-router/express"] } }

export default defineConfig(({ command }): UserConfig => ({
  plugins: [tailwindcss(), reactRouter()],
  cacheDir: "../.cache/vite",
  resolve: { alias: { "~": path.join(import.meta.dirname, "app") } },
  css: { postcss: { plugins: [lowerCss] } },
  build: {
    target: OLDEST_BROWSERS,
    cssTarget: OLDEST_BROWSERS,
    emptyOutDir: true,
  },
  environments: command === "build" ? { client, ssr: bundledServer } : { ssr: devServer },
}))
