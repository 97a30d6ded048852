import { phones } from "../phone"

export const honorPhones = phones("honor", [
  {
    title: "Honor X9b",
    pitch: "A curved screen that is hard to crack.",
    specs: ["6.78-inch 120Hz AMOLED", "Snapdragon 6 Gen 1", 108, 5800],
    design: ["flagship", "ring", "leather", "dunes"],
    colors: { "Sunrise Orange": "#ee7d36", "Emerald Green": "#1f7563" },
    prices: { "12/256": [94_999, 104_999] },
  },
  {
    title: "Honor 200",
    pitch: "Studio-style portraits and 100W charging.",
    specs: ["6.7-inch 120Hz OLED", "Snapdragon 7 Gen 3", 50, 5200],
    design: ["flagship", "oval", "ripple", "silk"],
    colors: { "Moonlight White": "#ecedf0", "Emerald Green": "#3f8573" },
    prices: { "12/512": 144_999 },
  },
])
