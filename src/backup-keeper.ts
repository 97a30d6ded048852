// The `gadgethub` command, which started this process, makes the backups. What it knows of them is
// asked for and not read from a file, since a full disk is among the things that it has to tell.
import { randomUUID } from "node:crypto"
import type { BackupQuestion, BackupWork } from "#contract/backups"

type Answer = BackupWork & { name?: string }

const waiting = new Map<string, (answer: Answer) => void>()

export function askBackupKeeper(question: BackupQuestion): Promise<Answer> {
  if (waiting.size === 0) process.on("message", hear)
  const id = randomUUID()
  process.send?.({ id, question })
  return new Promise((resolve) => waiting.set(id, resolve))
}

function hear({ id, answer }: { id: string; answer: Answer }): void {
  waiting.get(id)?.(answer)
  waiting.delete(id)
  if (waiting.size === 0) process.off("message", hear)
}
