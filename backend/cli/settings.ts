import { existsSync, readFileSync } from "node:fs"
import path from "node:path"
import { parseEnv } from "node:util"
import { parseEnvironment, SettingError, type Environment } from "#contract/environment"
import { Failure } from "#setup/progress"

/** A value without quotes that has a `#`, and no space before it. */
const HASH_IN_VALUE = /^[ \t]*(?:export )?(\w+)[ \t]*=(?:[ \t]*[^\s"'`#](?:[^#\n]*[^\s#])?)?#/m

/** Adds `.env` to the environment, under what is set already, and checks the whole. */
export function loadEnvironment(): Environment {
  if (existsSync(".env")) {
    const text = new TextDecoder().decode(readFileSync(".env"))
    const [, cut] = HASH_IN_VALUE.exec(text) ?? []
    if (cut) throw new Failure(`${cut} in .env has a #, which begins a comment. Put it in quotes.`)
    for (const [name, value] of Object.entries(parseEnv(text))) process.env[name] ??= value
  }
  try {
    const environment = parseEnvironment(process.env)
    return { ...environment, GADGETHUB_DATA: path.resolve(environment.GADGETHUB_DATA) }
  } catch (error) {
    throw error instanceof SettingError ? new Failure(error.message) : error
  }
}
