// Numbers, names, dates and addresses, as the pages say them.

/** @param {number} number @param {string} noun */
export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** @param {string} text */
export const titled = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {{place: number, level: boolean}} row */
export const placeOf = ({ place, level }) => (level ? `=${place}` : String(place));

/** @param {string} url */
export const shortAddress = (url) => url.replace("http://", "");

/** @param {string} code */
export const spacedCode = (code) => `${code.slice(0, 3)} ${code.slice(3)}`;

/** @param {string} day is year-month-day */
export const dayName = (day) => new Date(`${day}T12:00`).toLocaleDateString("en-GB", { dateStyle: "long" });
