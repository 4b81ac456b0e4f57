// Numbers and addresses, as the pages say them.

export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

export const shortAddress = (url) => url.replace("http://", "");

export const spacedCode = (code) => `${code.slice(0, 3)} ${code.slice(3)}`;
