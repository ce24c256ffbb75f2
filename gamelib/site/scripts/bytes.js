// Files pass between the page, its stores and Python in base64.

export const RECORD = "last-coin-record";
export const HOME = `en/${RECORD}/`; // The one record of every language.

/** @param {Uint8Array} bytes */
export const base64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
/** @param {string} encoded */
export const bytesOf = (encoded) => Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0));
/** @param {string} encoded */
export const decoded = (encoded) => new TextDecoder().decode(bytesOf(encoded));

/** Of a file of the record. A bad line costs only that line. @type {(encoded: string) => any[]} */
export const linesIn = (encoded) =>
  decoded(encoded)
    .split("\n")
    .flatMap((line) => {
      try {
        return [JSON.parse(line) ?? {}];
      } catch {
        return [];
      }
    });
