import type { Page } from "@playwright/test"

/** As inside Instagram or TikTok at their worst: no clipboard of any kind, and no new windows. */
export async function actAsAppBrowser(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const refuse = (): Promise<never> => Promise.reject(new DOMException("", "NotAllowedError"))
    Object.assign(Clipboard.prototype, { write: refuse, writeText: refuse })
    Object.assign(document, { execCommand: () => false })
    window.open = () => null
    for (const type of ["click", "submit"]) {
      addEventListener(type, (event) => {
        const opener = type === "click" ? "a[target=_blank]" : "form[target=_blank]"
        if ((event.target as Element).closest(opener)) event.preventDefault()
      })
    }
  })
}

/** Takes away what browsers keep for https and localhost. */
export async function actAsPlainHttp(page: Page): Promise<void> {
  await page.addInitScript(() => {
    Object.defineProperty(window, "isSecureContext", { value: false })
    Reflect.deleteProperty(Navigator.prototype, "clipboard")
    Reflect.deleteProperty(Crypto.prototype, "randomUUID")
    Reflect.deleteProperty(window, "ClipboardItem")
  })
}

export async function blockStorage(page: Page): Promise<void> {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get: () => {
          throw new DOMException("Access is denied for this document.", "SecurityError")
        },
      })
    }
  })
}
