/** The apps that name themselves, and `wv`, which marks any Android web view. */
const APP_BROWSER = /Instagram|FBAN|FBAV|FB_IAB|musical_ly|Bytedance|TikTok|Snapchat|; wv\)/i

export function isAppBrowser(userAgent: string): boolean {
  return APP_BROWSER.test(userAgent)
}
