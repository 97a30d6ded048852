const controller = new AbortController()

/** Aborts on Ctrl-C, on a request to end, and when the process that started this one is gone. */
export const stopping = controller.signal

for (const event of ["SIGINT", "SIGTERM", "SIGHUP", "disconnect"]) {
  process.on(event, () => controller.abort())
}
// Listening to the parent is no reason to stay alive.
process.channel?.unref()
