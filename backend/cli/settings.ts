import { existsSync, readFileSync } from "node:fs"
import path from "node:path"
import { parseEnv } from "node:util"
import { parseEnvironment, SettingError, type Environment } from "#contract/environment"
import { Failure } from "#setup/progress"

/** Adds `.env` to the environment, under what is set already, and checks the whole. */
export function loadEnvironment(): Environment {
  if (existsSync(".env")) {
    const saved = parseEnv(new TextDecoder().decode(readFileSync(".env")))
    for (const [name, value] of Object.entries(saved)) process.env[name] ??= value
  }
  try {
    const environment = parseEnvironment(process.env)
    return { ...environment, GADGETHUB_DATA: path.resolve(environment.GADGETHUB_DATA) }
  } catch (error) {
    throw error instanceof SettingError ? new Failure(error.message) : error
  }
}
