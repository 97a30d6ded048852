import path from "node:path"
import { getCatalogs } from "@lingui/cli/api"
import { getConfig } from "@lingui/conf"
import type { Plugin } from "vite"
import urdu from "../../contract/languages/ur.json" with { type: "json" }

/** All the messages that the source has. */
export async function readMessages(): Promise<string[]> {
  const configPath = path.join(import.meta.dirname, "../../lingui.config.mjs")
  const [catalogue] = await getCatalogs(getConfig({ configPath }))
  const messages = await catalogue?.collect()
  if (!messages) throw new Error("Lingui could not read the source.")
  return Object.keys(messages)
}

const placeholdersOf = (text: string): string => [...new Set(text.match(/\{\w+\}/g))].sort().join()

/** Those that have no translation, or one with other placeholders. */
export function untranslated(
  messages: string[],
  catalogue: Partial<Record<string, string>>,
): string[] {
  return messages.filter(
    (message) =>
      !catalogue[message] || placeholdersOf(catalogue[message]) !== placeholdersOf(message),
  )
}

export const requireUrdu: Plugin = {
  name: "require-urdu",
  apply: "build",
  applyToEnvironment: ({ name }) => name === "client",
  async buildStart() {
    const missing = untranslated(await readMessages(), urdu)
    if (missing.length > 0)
      this.error(
        `contract/languages/ur.json lacks these, or their placeholders:\n${missing.join("\n")}`,
      )
  },
}
