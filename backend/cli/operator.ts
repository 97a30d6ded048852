import type { Login } from "#contract/account"
import type { Environment } from "#contract/environment"
import { deriveKey, type SetUpResult } from "#contract/operator"
import { Failure } from "#setup/progress"
import { stopping } from "#setup/stopping"
import type { DataFolder } from "./data-folder"

export function shopSecret(environment: Environment, folder: DataFolder): string {
  return environment.GADGETHUB_SECRET ?? folder.secret("secret")
}

/** The backend's routes for this command, which are all the way it has to change a shop's data. */
export class Operator {
  constructor(
    private readonly backendUrl: string,
    private readonly secret: string,
  ) {}

  setUp(): Promise<SetUpResult> {
    return this.#call("POST", "set-up")
  }

  saveOwner(login: Login): Promise<{ email: string; created: boolean }> {
    return this.#call("POST", "owners", login)
  }

  loadDemo(): Promise<unknown> {
    return this.#call("POST", "demo")
  }

  removeDemo(): Promise<{ products: number; slides: number }> {
    return this.#call("DELETE", "demo")
  }

  async #call<Answer>(method: string, route: string, body = {}): Promise<Answer> {
    const response = await fetch(`${this.backendUrl}/operator/${route}`, {
      method,
      headers: {
        authorization: `Bearer ${deriveKey(this.secret, "operator")}`,
        "content-type": "application/json",
      },
      body: JSON.stringify(body),
      signal: stopping,
    }).catch(() => {
      throw new Failure("The shop's backend does not answer.")
    })
    const answer = (await response.json()) as Answer & { message: string }
    if (!response.ok) throw new Failure(answer.message)
    return answer
  }
}
