import { execa } from "execa"
import { Failure } from "#setup/progress"
import type { DataFolder } from "../data-folder"

const UNSHARE = ["unshare", "--user", "--map-user=nobody"]

/**
 * PostgreSQL refuses to run as root. Gives the words to put before its commands, having made the
 * given files its own. A user namespace is best, since the files stay root's and can be anywhere;
 * containers often forbid one.
 */
export async function unprivileged(folder: DataFolder, files: string[]): Promise<string[]> {
  if (process.getuid?.() !== 0) return []
  if (await succeeds([...UNSHARE, "true"])) {
    await execa("chown", ["-R", "root", ...files])
    return UNSHARE
  }

  const user = (await succeeds(["id", "postgres"])) ? "postgres" : "nobody"
  const runuser = ["runuser", "-u", user, "--"]
  await execa("chmod", ["o+x", folder.path])
  await execa("chown", ["-R", user, ...files])
  if (await succeeds([...runuser, "test", "-x", folder.path])) return runuser
  throw new Failure(
    `PostgreSQL can't run as root, and the user ${user} can't reach ${folder.path}. Set GADGETHUB_DATA to a folder outside root's home.`,
  )
}

async function succeeds([program = "", ...args]: string[]): Promise<boolean> {
  return !(await execa(program, args, { reject: false })).failed
}
