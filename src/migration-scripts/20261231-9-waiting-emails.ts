import { readdir, readFile, rm } from "node:fs/promises"
import path from "node:path"
import type { ExecArgs } from "@medusajs/framework/types"
import { mailFolder } from "../environment"
import { OUTBOX } from "../modules/outbox"

/** In format 1, an e-mail waits for SMTP as a file. */
export default async function queueWaitingEmails({ container }: ExecArgs): Promise<void> {
  const names = await readdir(mailFolder).catch(() => [])
  for (const name of names.filter((each) => each.endsWith(".json")).sort()) {
    const file = path.join(mailFolder, name)
    const { mail, until } = JSON.parse(await readFile(file, "utf8")) as {
      mail: object
      until: number
    }
    await container
      .resolve(OUTBOX)
      .add({ kind: "e-mail", lane: "e-mail", payload: mail, expires_at: new Date(until) })
    await rm(file)
  }
}
