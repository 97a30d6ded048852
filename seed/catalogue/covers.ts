import {
  clearCover,
  leatherCover,
  ruggedCover,
  screenGlass,
  siliconeCover,
} from "../pictures/accessories/covers"
import { accessories } from "./accessory"

export const covers = accessories("cover", [
  {
    title: "Soft Silicone Cover",
    fits: ["iPhone 15 Pro Max", "iPhone 16 Pro Max"],
    lines: [
      "Smooth to hold, and wipes clean.",
      "Microfibre lining",
      "Raised edges guard the screen and lenses",
    ],
    draw: siliconeCover,
    colors: { Lavender: "#b7a3e3", Orange: "#f58a4b", Pine: "#2f6655" },
    price: {
      option: "Fits",
      values: { "iPhone 15 Pro": 1499, "iPhone 15 Pro Max": 1499, "iPhone 16 Pro Max": 1699 },
    },
  },
  {
    title: "Clear Magnetic Cover",
    fits: ["iPhone 15 Pro Max", "iPhone 16 Pro Max"],
    lines: [
      "Shows off the color that you chose.",
      "Holds magnetic chargers and mounts",
      "Coated to resist yellowing",
    ],
    draw: clearCover,
    colors: "#dbe4ee",
    price: {
      option: "Fits",
      values: { "iPhone 15 Pro Max": [1999, 2499], "iPhone 16 Pro Max": 2199 },
    },
  },
  {
    title: "Rugged Cover with Ring Stand",
    fits: ["Samsung Galaxy A15", "Samsung Galaxy A55", "Samsung Galaxy S24"],
    lines: [
      "Two layers and padded corners take the fall.",
      "The ring folds out as a stand",
      "Grips magnetic car mounts",
    ],
    draw: ruggedCover,
    colors: { "Army Green": "#66774a", "Steel Blue": "#3f6396" },
    price: {
      option: "Fits",
      values: { "Galaxy A15": 1299, "Galaxy A55": 1399, "Galaxy S24": 1599 },
    },
  },
  {
    title: "Leather Wallet Cover",
    fits: ["iPhone 15 Pro Max"],
    lines: [
      "Carries two cards and a folded note.",
      "Stitched leather that darkens with use",
      "Raised rim around the cameras",
    ],
    draw: leatherCover,
    colors: "#a9683a",
    price: 3499,
    notes: "Fits the iPhone 15 Pro Max only.",
    stock: 2,
  },
  {
    title: "Tempered Glass Screen Protector",
    fits: ["iPhone 15", "iPhone 15 Pro Max", "iPhone 16"],
    lines: [
      "Takes the scratches so that your screen doesn't.",
      "Covers from edge to edge",
      "Comes with a guide frame and wipes",
    ],
    draw: screenGlass,
    colors: "#3f4b60",
    price: {
      option: "Fits",
      values: { "iPhone 15": 699, "iPhone 15 Pro Max": 799, "iPhone 16": 799 },
    },
  },
])
