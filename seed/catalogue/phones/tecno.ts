import { phones } from "../phone"

export const tecnoPhones = phones("tecno", [
  {
    title: "Tecno Camon 30",
    pitch: "Steady night shots and a 50MP selfie camera.",
    specs: ["6.78-inch 120Hz AMOLED", "Helio G99 Ultimate", 50, 5000],
    design: ["midrange", "porthole", "leather", "dunes"],
    colors: { "Sahara Brown": "#b9814f", "Basalt Black": "#2c2d31" },
    prices: { "8/256": 54_999, "12/256": 59_999 },
  },
  {
    title: "Tecno Spark 20",
    pitch: "Stereo speakers and plenty of room for photos.",
    specs: ["6.6-inch 90Hz LCD", "Helio G85", 50, 5000],
    design: ["midrange", "square", "gloss", "orbs"],
    colors: { "Magic Skin Blue": "#4f93dc", "Neon Gold": "#ecd7a6", "Cyber White": "#eeeff2" },
    prices: { "8/128": [29_999, 32_999], "8/256": 34_999 },
  },
  {
    title: "Tecno Pova 6",
    pitch: "A gaming phone with a battery that lasts the weekend.",
    specs: ["6.78-inch 120Hz AMOLED", "Helio G99 Ultimate", 108, 6000],
    design: ["midrange", "shelf", "ripple", "facets"],
    colors: { "Meteorite Gray": "#55585f", "Comet Green": "#58c49a" },
    prices: { "8/256": 57_999 },
  },
])
