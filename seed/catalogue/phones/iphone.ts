import { phones } from "../phone"

export const iphonePhones = phones("iphone", [
  {
    title: "iPhone 16 Pro Max",
    pitch: "The largest screen and the longest battery life in the 16 range.",
    specs: ["6.9-inch 120Hz OLED", "A18 Pro", 48, 4685],
    design: ["iphone", "triangle", "satin", "orbs"],
    colors: {
      "Desert Titanium": "#cdb094",
      "Natural Titanium": "#b9b5ad",
      "Black Titanium": "#38383b",
    },
    prices: { "256": 524_999, "512": 599_999 },
    stock: { "Desert Titanium": 3, "Natural Titanium": 8, "Black Titanium": 6 },
  },
  {
    title: "iPhone 16",
    pitch: "Bold colors, and a button just for the camera.",
    specs: ["6.1-inch OLED", "A18", 48, 3561],
    design: ["iphone", "capsule", "satin", "orbs"],
    colors: {
      Ultramarine: "#8196f0",
      Teal: "#9ccfcb",
      Pink: "#f0a9d6",
      White: "#f3f3f1",
      Black: "#34373b",
    },
    prices: { "128": 334_999, "256": 374_999 },
  },
  {
    title: "iPhone 15 Pro Max",
    pitch: "Light titanium, a 5x zoom lens and USB-C.",
    specs: ["6.7-inch 120Hz OLED", "A17 Pro", 48, 4441],
    design: ["iphone", "triangle", "satin", "silk"],
    colors: {
      "Blue Titanium": "#3f4b60",
      "Natural Titanium": "#b9b5ad",
      "White Titanium": "#ecebe7",
    },
    prices: { "256": 449_999, "512": 509_999 },
    nonPtaPrices: { "256": 309_999, "512": 364_999 },
  },
  {
    title: "iPhone 15",
    pitch: "Frosted glass, the Dynamic Island and USB-C.",
    specs: ["6.1-inch OLED", "A16 Bionic", 48, 3349],
    design: ["iphone", "diagonal", "satin", "silk"],
    colors: { Pink: "#f4cdd5", Blue: "#cfdfea", Green: "#d0e2cd", Black: "#34373b" },
    prices: { "128": [274_999, 294_999], "256": 314_999 },
  },
  {
    title: "iPhone 13 (Used)",
    pitch: "A dependable iPhone for much less than new.",
    specs: ["6.1-inch OLED", "A15 Bionic", 12, 3240],
    design: ["notched", "diagonal", "gloss", "bloom"],
    colors: { Red: "#c8202f" },
    prices: { "128": 134_999 },
    wear: "Condition 9/10, battery health 88%. Never opened, and Face ID works. With its box.",
  },
])
