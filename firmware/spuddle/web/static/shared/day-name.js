// A year-month-day date, as people say it.

/** @param {string} day */
export const dayName = (day) => new Date(`${day}T12:00`).toLocaleDateString("en-GB", { dateStyle: "long" });
