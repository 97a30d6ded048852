import { expect, test } from "vitest"
import { isAppBrowser } from "./google-option"

const ANDROID = "Mozilla/5.0 (Linux; Android 11; TECNO KG5) Chrome/90.0 Mobile Safari/537.36"
const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Mobile/15E148"

test.each([
  ANDROID.replace(")", "; wv)"),
  `${ANDROID} trill_350003 BytedanceWebview/d8a21c6`,
  `${IPHONE} Instagram 339.0.3.12.91`,
  `${IPHONE} musical_ly_35.1.0`,
  `${IPHONE} [FBAN/FBIOS;FBAV/470.0]`,
])("%s is an app's own browser", (userAgent) => expect(isAppBrowser(userAgent)).toBe(true))

test.each([ANDROID, `${ANDROID} SamsungBrowser/25.0`, `${IPHONE} Safari/604.1`])(
  "%s is the phone's browser",
  (userAgent) => expect(isAppBrowser(userAgent)).toBe(false),
)
