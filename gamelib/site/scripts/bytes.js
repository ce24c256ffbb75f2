// Files pass between the page, its stores and Python in base64.

export const RECORD = "last-coin-record";

/** @param {Uint8Array} bytes */
export const base64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
/** @param {string} encoded */
export const bytesOf = (encoded) => Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0));
/** @param {string} encoded */
export const decoded = (encoded) => new TextDecoder().decode(bytesOf(encoded));
