import { expect, test } from "vitest"
import { inReadingOrder } from "./text"

const shown = (text) => inReadingOrder(text).replaceAll("\u200e", "<L>").replaceAll("\u200f", "<R>")

test.each([
  ["ایزی پیسہ 0300 1234567 پر بھیجیں", "ایزی پیسہ <L>0300 1234567 پر بھیجیں"],
  ["رابطہ نمبر +92 300 1234567", "رابطہ نمبر <L>+92 300 1234567"],
  ["مکان 12-B، گلی 5، سیکٹر G-9/4", "مکان <L>12-B، گلی 5، سیکٹر G-9/4"],
  ["PTA سے منظور شدہ فون\nBrand new", "<R>PTA سے منظور شدہ فون\nBrand new"],
  ["2-3 دن میں ڈیلیوری", "<R><L>2-3 دن میں ڈیلیوری"],
])("%s keeps its order", (text, marked) => expect(shown(text)).toBe(marked))

test.each([
  "Call 0300 1234567",
  "Ask in the chat for قسطیں on 0300 1234567",
  "قیمت Rs. 1,250 ہے",
  "ہماری دکان کا نقشہ اس لنک پر دیکھ لیں https://a.pk/?q=12-34",
])("%s needs no marks", (text) => expect(shown(text)).toBe(text))
