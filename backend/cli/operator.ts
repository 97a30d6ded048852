import type { Login } from "#contract/account"
import type { Environment } from "#contract/environment"
import { deriveKey, type SetUpResult } from "#contract/operator"
import type { ColumnQuestion, PriceSheet, SheetFormat } from "#contract/price-sheet"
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

  previewSheet(form: FormData): Promise<PriceSheet> {
    return this.#sheet("POST", "price-sheets", form)
  }

  applySheet(id: string): Promise<PriceSheet> {
    return this.#sheet("POST", `price-sheets/${id}/apply`)
  }

  sheet(id: string, { rows }: { rows: boolean }): Promise<PriceSheet> {
    return this.#sheet("GET", `price-sheets/${id}?rows=${rows}`)
  }

  async exportSheet(format: SheetFormat): Promise<Buffer> {
    const response = await this.#send("GET", `price-sheets/export?format=${format}`)
    return Buffer.from(await response.arrayBuffer())
  }

  async #sheet(method: string, route: string, form?: FormData): Promise<PriceSheet> {
    return (await this.#call<{ sheet: PriceSheet }>(method, route, form)).sheet
  }

  async #call<Answer>(method: string, route: string, body?: object): Promise<Answer> {
    return (await (await this.#send(method, route, body)).json()) as Answer
  }

  async #send(method: string, route: string, body?: object): Promise<Response> {
    const isForm = body instanceof FormData
    const response = await fetch(`${this.backendUrl}/operator/${route}`, {
      method,
      headers: {
        authorization: `Bearer ${deriveKey(this.secret, "operator")}`,
        ...(!isForm && { "content-type": "application/json" }),
      },
      body: isForm ? body : JSON.stringify(body),
      signal: stopping,
    }).catch(() => {
      throw new Failure("The shop's backend does not answer.")
    })
    if (response.ok) return response
    const { message, field } = (await response.json()) as Partial<ColumnQuestion>
    throw new Failure(field ? `${message} Say so with --column "${field}=HEADER".` : `${message}`)
  }
}
