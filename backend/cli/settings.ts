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
  if (process.env.DATABASE_URL) process.env.DATABASE_URL = withWholePaths(process.env.DATABASE_URL)
  try {
    const environment = parseEnvironment(process.env)
    return { ...environment, GADGETHUB_DATA: path.resolve(environment.GADGETHUB_DATA) }
  } catch (error) {
    throw error instanceof SettingError ? new Failure(error.message) : error
  }
}

/** The backend runs in another folder than the command. */
function withWholePaths(databaseUrl: string): string {
  return databaseUrl.replace(
    /(?<=[?&]ssl(?:rootcert|cert|key)=)(?!\/|%2F)[^&]+/gi,
    (file) => `${encodeURIComponent(process.cwd() + path.sep)}${file}`,
  )
}
