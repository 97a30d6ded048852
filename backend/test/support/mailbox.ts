import { existsSync, readdirSync, readFileSync } from "node:fs"
import { simpleParser } from "mailparser"
import { eventually } from "./api"

const parsed = new Map()
const opened = new Set<string>()

/** Oldest first. */
export async function mailTo(email: string, folder = process.env.TEST_MAILBOX!) {
  const names = existsSync(folder)
    ? readdirSync(folder).filter((name) => name.endsWith(".eml"))
    : []
  const all = []
  for (const name of names.sort()) {
    if (!parsed.get(name)?.html)
      parsed.set(name, await simpleParser(readFileSync(`${folder}/${name}`)))
    all.push(parsed.get(name))
  }
  return all.filter(({ to }) => to?.text === email)
}

/** Waits for a link to the path that no earlier call has given. */
export async function linkSentTo(email: string, path: string, folder?: string) {
  let link: string | undefined
  await eventually(`a link to ${path} reached ${email}`, async () => {
    const links = (await mailTo(email, folder)).flatMap(
      ({ text }) => text?.match(/^http\S+/gm) ?? [],
    )
    link = links.find((each) => new URL(each).pathname === path && !opened.has(each))
    return link
  })
  opened.add(link!)
  return link!
}

export async function tokenSentTo(email: string, path: string, folder?: string) {
  return (await linkSentTo(email, path, folder)).split("#token=")[1]
}
