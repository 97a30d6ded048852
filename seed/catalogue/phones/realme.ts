import { phones } from "../phone"

export const realmePhones = phones("realme", [
  {
    title: "Realme 12 Pro+",
    pitch: "A periscope zoom behind a watch-like dial.",
    specs: ["6.7-inch 120Hz AMOLED", "Snapdragon 7s Gen 2", 50, 5000],
    design: ["flagship", "halo", "leather", "orbs"],
    colors: { "Submarine Blue": "#24488f", "Navigator Beige": "#e6d8bd" },
    prices: { "8/256": 124_999, "12/512": 149_999 },
  },
  {
    title: "Realme C67",
    pitch: "A sharp camera in a thin, affordable phone.",
    specs: ["6.72-inch 90Hz LCD", "Snapdragon 685", 108, 5000],
    design: ["midrange", "twinPlate", "gloss", "facets"],
    colors: { "Sunny Oasis": "#b5d98a", "Black Rock": "#2b2d31" },
    prices: { "8/128": [42_999, 45_999] },
  },
])
