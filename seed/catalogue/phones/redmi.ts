import { phones } from "../phone"

export const redmiPhones = phones("redmi", [
  {
    title: "Redmi Note 13 Pro",
    pitch: "Very detailed photos, and 67W charging in the box.",
    specs: ["6.67-inch 120Hz AMOLED", "Helio G99 Ultra", 200, 5000],
    design: ["midrange", "shelf", "satin", "dunes"],
    colors: { "Lavender Purple": "#bfb0e6", "Forest Green": "#3f6a5e" },
    prices: { "8/256": 69_999, "12/512": 84_999 },
  },
  {
    title: "Redmi Note 13",
    pitch: "Thin bezels and a smooth screen for the money.",
    specs: ["6.67-inch 120Hz AMOLED", "Snapdragon 685", 108, 5000],
    design: ["midrange", "twin", "gloss", "silk"],
    colors: { "Mint Green": "#a9dcc6", "Ice Blue": "#b7d6f2", "Midnight Black": "#26282e" },
    prices: { "8/128": [46_999, 51_999], "8/256": 52_999 },
  },
  {
    title: "Redmi 14C",
    pitch: "A very large screen for classes and dramas.",
    specs: ["6.88-inch 120Hz LCD", "Helio G81 Ultra", 50, 5160],
    design: ["budget", "moon", "ripple", "orbs"],
    colors: { "Starry Blue": "#4a6fd0", "Sage Green": "#9db59b" },
    prices: { "4/128": 28_999, "6/128": 31_999 },
  },
])
