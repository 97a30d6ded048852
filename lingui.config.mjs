import { defineConfig } from "@lingui/cli"
import { extractor } from "@lingui/cli/api"
import { formatter } from "@lingui/format-json"

/** Lingui takes a text that has this comment, and we give it to the first text of each `t` and `rich`. */
const marked = (code) => code.replace(/(?<=\b(?:t|rich)\(\s*)(?=")/g, "/* i18n */ ")

export default defineConfig({
  sourceLocale: "en",
  locales: ["en", "ur"],
  catalogs: [
    {
      path: "<rootDir>/contract/languages/{locale}",
      include: ["<rootDir>/contract", "<rootDir>/src", "<rootDir>/storefront/{app,server}/**"],
    },
  ],
  format: formatter({ style: "minimal" }),
  orderBy: "messageId",
  extractors: [
    {
      match: (file) => /(?<!\.test)\.tsx?$/.test(file),
      async extract(file, source, ...rest) {
        const code = marked(source)
        if (code.includes("/* i18n */")) await extractor.extract(file, code, ...rest)
      },
    },
  ],
})
