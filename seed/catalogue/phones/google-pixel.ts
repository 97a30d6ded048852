import { phones } from "../phone"

export const pixelPhones = phones("google-pixel", [
  {
    title: "Google Pixel 9 Pro",
    pitch: "Three fine cameras and seven years of Android updates.",
    specs: ["6.3-inch 120Hz OLED", "Tensor G4", 50, 4700],
    design: ["rounded", "bar", "satin", "bloom"],
    colors: { "Rose Quartz": "#efc9cd", Hazel: "#8b938c", Porcelain: "#eee9e2" },
    prices: { "16/128": 289_999, "16/256": 319_999 },
  },
  {
    title: "Google Pixel 8a",
    pitch: "The Pixel camera in a small, rounded body.",
    specs: ["6.1-inch 120Hz OLED", "Tensor G3", 64, 4492],
    design: ["rounded", "visor", "satin", "bloom"],
    colors: { Aloe: "#a5dfa9", Bay: "#8dbcf2" },
    prices: { "8/128": [129_999, 139_999] },
  },
  {
    title: "Google Pixel 7 (Used)",
    pitch: "Clean Android and a camera that still impresses.",
    specs: ["6.3-inch 90Hz OLED", "Tensor G2", 50, 4355],
    design: ["midrange", "visor", "gloss", "dunes"],
    colors: { Lemongrass: "#e2ebc4" },
    prices: { "8/128": 74_999 },
    wear: "Condition 8/10, with a small scuff on the camera bar. Phone and cable only.",
  },
])
