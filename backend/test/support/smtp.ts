import { randomUUID } from "node:crypto"
import { once } from "node:events"
import { mkdir, rename, writeFile } from "node:fs/promises"
import { SMTPServer } from "smtp-server"

/** A real mail server that wants a login, and puts each mail into the folder as a file. */
export async function startSmtp(folder: string, port = 0) {
  await mkdir(folder, { recursive: true })
  const smtp = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    onAuth: ({ username, password }, _, done) =>
      password === "p@ss" ? done(null, { user: username }) : done(new Error("Wrong password")),
    async onData(stream, _, done) {
      const file = `${folder}/${Date.now()}-${randomUUID()}`
      await writeFile(file, stream)
      await rename(file, `${file}.eml`)
      done()
    },
  })
  const server = smtp.listen(port, "127.0.0.1")
  await once(server, "listening")
  return {
    port: server.address().port,
    env: {
      SMTP_URL: `smtp://shop:p%40ss@127.0.0.1:${server.address().port}`,
      MAIL_FROM: "GadgetHub <shop@example.com>",
    },
    stop: () => new Promise((closed) => smtp.close(closed)),
  }
}
