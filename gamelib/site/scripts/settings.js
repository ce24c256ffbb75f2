// What the build wrote into the page.

import localforage from "localforage";
import { Folder } from "./store.js";

export const settings = JSON.parse(document.getElementById("settings")?.textContent ?? "");
/** @type {Record<string, string>} */
export const words = settings.words;
export const folder = new Folder(localforage, settings);
