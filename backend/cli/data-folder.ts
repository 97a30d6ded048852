import { randomBytes } from "node:crypto"
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs"
import path from "node:path"
import { DatabaseSync } from "node:sqlite"
import { Failure } from "#setup/progress"

const SQLITE_BUSY = 5

export const STILL_STARTING = "The shop is still starting. Try again when it is open."

export function noShopIn(folder: DataFolder): Failure {
  return new Failure(`There is no shop in ${folder.path}. Start one, or set GADGETHUB_DATA.`)
}

/** The folder that holds everything a shop owns. */
export class DataFolder {
  constructor(readonly path: string) {}

  file(name: string): string {
    return path.join(this.path, name)
  }

  /**
   * Takes the folder for this process, or gives `null` if another has it. SQLite is Node's one way
   * to a lock of the operating system's, which can't go stale however its holder dies.
   */
  claim(): Disposable | null {
    let lock: DatabaseSync
    try {
      mkdirSync(this.path, { recursive: true, mode: 0o700 })
      lock = new DatabaseSync(this.file("lock"))
      lock.exec("pragma journal_mode = memory; begin exclusive")
    } catch (error) {
      const { errcode, message } = error as Error & { errcode?: number }
      if (errcode === SQLITE_BUSY) return null
      throw new Failure(`GADGETHUB_DATA: ${this.path} can't be written to (${message}).`)
    }
    rmSync(this.file("backend-url"), { force: true })
    return { [Symbol.dispose]: () => lock.close() }
  }

  /** A random value that is made once, and then kept. */
  secret(name: string): string {
    if (!existsSync(this.file(name))) this.write(name, randomBytes(32).toString("hex"))
    return readFileSync(this.file(name), "utf8").trim()
  }

  /** Tells other commands where the running shop's backend is. */
  announce(backendUrl: string): void {
    this.write("backend-url", backendUrl)
  }

  writeWhileRunning(name: string, text: string): Disposable {
    this.write(name, text)
    return { [Symbol.dispose]: () => rmSync(this.file(name), { force: true }) }
  }

  announced(): string | undefined {
    const file = this.file("backend-url")
    return existsSync(file) ? readFileSync(file, "utf8") : undefined
  }

  write(name: string, text: string): void {
    const draft = this.file(`${name}.new`)
    writeFileSync(draft, text, { mode: 0o600, flush: true })
    renameSync(draft, this.file(name))
  }
}
