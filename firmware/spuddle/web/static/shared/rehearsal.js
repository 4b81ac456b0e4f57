// A page whose address has `?rehearsal` is in the rehearsal's room, and never in the real night's.

export const rehearsing = new URLSearchParams(location.search).has("rehearsal");

/** The address of a page, socket or route in the same room as this page. @param {string} path */
export const inThisRoom = (path) => (rehearsing ? `${path}${path.includes("?") ? "&" : "?"}rehearsal` : path);
