import { expect, test } from "vitest"
import { photoMatcher } from "./photo-names"

const brand = { name: "Samsung" }
const match = photoMatcher([
  { title: "Galaxy S24", handle: "galaxy-s24", brand },
  { title: "Galaxy S24+", handle: "galaxy-s24-plus", brand },
  { title: "Samsung Galaxy A15", handle: "samsung-galaxy-a15", brand },
  { title: "Google Pixel 8a", handle: "google-pixel-8a", brand: { name: "Google Pixel" } },
  { title: "AirPods Pro", handle: "airpods-pro", brand: null },
  { title: "AirPods Pro 2", handle: "airpods-pro-2", brand: null },
  { title: "Clear Cover", handle: "clear-cover", brand: null },
  { title: "Clear Cover", handle: "clear-cover-2", brand: null },
])

test.each([
  ["galaxy_s24.JPG", ["galaxy-s24"]],
  ["Samsung Galaxy S24+ back (2).jpeg", ["galaxy-s24-plus"]],
  ["galaxy-a15-black-01.webp", ["samsung-galaxy-a15"]],
  ["pixel 8a back.jpg", ["google-pixel-8a"]],
  ["AirPods Pro 2.png", ["airpods-pro-2"]],
  ["AirPods Pro (2).png", ["airpods-pro"]],
  ["clear cover.jpg", ["clear-cover", "clear-cover-2"]],
  ["Galaxy S24 Ultra.jpg", []],
  ["Galaxy A15 5G.jpg", []],
  ["IMG_20270101_0930.jpg", []],
])("%s could be %j", (name, handles) => {
  expect(match(name).map(({ handle }) => handle)).toEqual(handles)
})
