import { once } from "node:events"
import path from "node:path"
import { execa } from "execa"
import { cacheFolder } from "#setup/places"

/**
 * Namespaces with mounts of their own, and a network of their own unless `online`. Nothing that is
 * done in them reaches this machine's. `setUp` is a shell script.
 */
export async function ownMachine(setUp: string, { online = false } = {}) {
  const spaces = ["--user", "--mount", ...(online ? [] : ["--net"])]
  const script = `set -e\n${setUp}\necho ready\nexec cat`
  const holder = execa("unshare", [...spaces, "--map-root-user", "sh", "-c", script])
  await Promise.race([once(holder.stdout, "data"), holder])
  const enter = ["nsenter", `--target=${holder.pid}`, ...spaces, "--preserve-credentials"]
  return {
    /** The words to put before a command. */
    inside: (cwd: string, ...settings: string[]) => [
      ...[...enter, "env", "-C", cwd],
      ...[`XDG_CACHE_HOME=${path.dirname(cacheFolder)}`, ...settings],
    ],
    /** One of its files, as this process can reach it. */
    file: (name: string) => `/proc/${holder.pid}/root${name}`,
    async stop() {
      holder.stdin.end()
      await holder
    },
  }
}
